// The secret by which the server knows one browser tab. It is in no address, so a new tab or a copied link lacks it.
import { recall, remember } from "./storage.js";

const TAB_KEY = "bayesviz tab";

/** @type {{ secret: string, query: string } | undefined} */
let thisTab;

function newTabSecret() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * What to add to each request, and whether the server may hold work of this tab's already.
 * @param {{ query: string, stage: import("./stage.js").Stage }} visit
 */
export function ownTab(visit) {
  const earlier = recall("sessionStorage", TAB_KEY) ?? thisTab;
  const { secret, query: left } = earlier ?? { secret: newTabSecret(), query: "" };
  const keep = (/** @type {string} */ query) => {
    thisTab = { secret, query };
    remember("sessionStorage", TAB_KEY, thisTab);
  };
  keep(left);
  visit.stage.addEventListener("rest", () => keep(visit.query));
  return { returning: Boolean(earlier), sent: { tab: secret, left } };
}
