// Going to another page. The browser's error page would replace one that works, so the server is tried first.

import { addressOf } from "./address.js";

const LEAVING_PATIENCE_MS = 10000;
const NO_SERVER = "The server cannot be reached, so this page stays. Try again in a moment.";

/**
 * @param {import("./stage.js").Stage} stage
 * @param {string} link
 */
export async function leave(stage, link) {
  const address = addressOf(link);
  if (location.protocol === "file:") return location.assign(address);
  const trying = new AbortController();
  const timers = [
    setTimeout(() => stage.set({ waiting: true }), LEAVING_PATIENCE_MS / 5),
    setTimeout(() => trying.abort(), LEAVING_PATIENCE_MS),
  ];
  const page = new URL(address, location.href).pathname;
  const response = await fetch(page, { method: "HEAD", cache: "no-store", signal: trying.signal }).catch(() => null);
  timers.forEach(clearTimeout);
  const reached = response && response.status < 500;
  stage.set({ waiting: false, dialog: "", notice: reached ? "" : NO_SERVER });
  if (reached) location.assign(address);
}

/** @param {import("./stage.js").Stage} stage */
export function guardLinks(stage) {
  stage.root.addEventListener("click", (/** @type {MouseEvent} */ event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (
      !link ||
      event.defaultPrevented ||
      elsewhere ||
      link.target ||
      link.download ||
      link.hash ||
      link.origin !== location.origin
    )
      return;
    event.preventDefault();
    leave(stage, link.href);
  });
}
