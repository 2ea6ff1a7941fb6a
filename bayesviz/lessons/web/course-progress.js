// What a visitor has done of the course. Only their browser keeps it, for light and Streamlit pages alike.
import { recall, remember } from "../../stage/web/storage.js";

const NAME = "bayesviz course";
const CLEARED = "bayesviz course cleared"; // the tab keeps this, for Undo
const VERSION = 1;
const CHANGED = "bayesviz-progress";

/**
 * @typedef {object} Answer
 * @property {string} text as it was typed or chosen
 * @property {"right" | "wrong" | "unread" | "shown"} outcome
 * @property {string} verdict
 * @property {string} worked empty until the answer has been earned or asked for
 *
 * @typedef {object} Progress
 * @property {string[]} done the lessons' paths
 * @property {string} latest the lesson that was last answered in
 * @property {Record<string, Answer | undefined>} answers by the question's key
 */

/** @type {Progress | undefined} What could not be stored, which then lasts until a reload. */
let unstored;

/** Whatever is damaged counts as not done. @param {any} stored @returns {Progress} */
function read(stored) {
  const { done, latest, answers } = stored?.version === VERSION ? stored : /** @type {any} */ ({});
  return { done: Array.isArray(done) ? done : [], latest: latest ?? "", answers: { ...answers } };
}

export const progress = () => unstored ?? read(recall("localStorage", NAME));

/** What a newer bayesviz has stored is left as it is. @param {Progress} [next] */
function keep(next) {
  const newer = recall("localStorage", NAME)?.version > VERSION;
  const stored = !newer && remember("localStorage", NAME, next && { version: VERSION, ...next });
  unstored = stored ? undefined : next;
  dispatchEvent(new Event(CHANGED));
}

/** @param {Answer} [answer] */
export const isSettled = (answer) => Boolean(answer?.worked);

/**
 * A lesson is done once each of its questions has been answered rightly or shown, and it stays done.
 * @param {string} lesson
 * @param {string[]} questions all of the lesson's
 * @param {string} question
 * @param {Answer} answer
 */
export function noteAnswer(lesson, questions, question, answer) {
  const before = progress();
  const answers = { ...before.answers, [question]: answer };
  const ends = questions.every((key) => isSettled(answers[key]));
  keep({ done: ends ? [...new Set([...before.done, lesson])] : before.done, latest: lesson, answers });
}

export const canUndo = () => Boolean(recall("sessionStorage", CLEARED));

/** What was cleared earlier, with all that has been done since. @returns {Progress} */
function withCleared() {
  const [cleared, now] = [read(recall("sessionStorage", CLEARED)), progress()];
  const done = [...new Set([...cleared.done, ...now.done])];
  return { done, latest: now.latest || cleared.latest, answers: { ...cleared.answers, ...now.answers } };
}

export function clearProgress() {
  remember("sessionStorage", CLEARED, { version: VERSION, ...withCleared() });
  keep(undefined);
}

export function undoClearing() {
  const restored = withCleared();
  remember("sessionStorage", CLEARED, undefined);
  keep(restored);
}

/**
 * Calls back when this tab or another changes the progress, and when Back returns to a page that was kept.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function watchProgress(listener, signal) {
  for (const type of [CHANGED, "storage", "pageshow"]) addEventListener(type, listener, { signal });
}

/** A widget that shows the progress. It is drawn when that changes or the page is rebuilt, and not in each frame. */
export class ProgressWidget {
  listening = new AbortController();
  /** Its first child when it was last drawn. A rebuilt page has another. @type {Node | null} */
  drawn = null;

  /**
   * @param {HTMLElement} node
   * @param {any} stage
   */
  constructor(node, stage) {
    this.node = node;
    this.stage = stage;
    watchProgress(() => this.draw(), this.listening.signal);
  }

  refresh() {
    if (this.drawn === this.node.firstChild) return;
    this.drawn = this.node.firstChild;
    this.draw();
  }

  draw() {}

  /** @param {string} selector */
  all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.node.querySelectorAll(selector)]);
  }

  remove() {
    this.listening.abort();
  }
}
