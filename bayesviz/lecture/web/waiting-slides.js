// "Add to lecture" leaves a page's link in the browser's storage, until the lecture page takes it.
import { FEATURE_ACTIONS } from "../../stage/web/actions.js";
import { queryOf } from "../../stage/web/address.js";
import { recall, remember } from "../../stage/web/storage.js";

const WAITING = "bayesviz slides to add";
const NOT_OF_A_SLIDE = ["present", "guess", "exhibit", "read", "embed", "sliders"];
const NOT_STORED = "This browser would not store the slide. Copy the link, and paste it into a slide of your lecture.";

/** @returns {string[]} */
export const waitingSlides = () => recall("localStorage", WAITING) ?? [];

/** @param {number} count of those that the lecture now has */
export function dropWaitingSlides(count) {
  const left = waitingSlides().slice(count);
  remember("localStorage", WAITING, left.length ? left : undefined);
}

/** @param {any} stage */
function storeSlide(stage) {
  const { pageName, query } = stage.visit;
  const kept = queryOf([...new URLSearchParams(query)].filter(([name]) => !NOT_OF_A_SLIDE.includes(name)));
  const link = kept ? `${pageName}?${kept}` : pageName;
  const waiting = waitingSlides();
  const stored = waiting.at(-1) === link || remember("localStorage", WAITING, [...waiting, link]);
  stage.set(stored ? { added: stage.inputs.shared } : { dialog: "", notice: NOT_STORED });
}

/** It waits for Python, which may still be reading a typed number. @param {any} stage */
const addToLecture = (stage) => stage.visit.wire.whenAnswered(() => storeSlide(stage));

Object.assign(FEATURE_ACTIONS, { addToLecture });
