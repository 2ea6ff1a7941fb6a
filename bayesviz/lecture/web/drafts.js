// The lectures that have been changed in this browser, each as it last was.
import { recall, remember } from "../../stage/web/storage.js";

const DRAFTS = "bayesviz lecture drafts 1";

/** @typedef {{ title: string, packed: string, time: number }} Draft */

/** The newest is first. @returns {Draft[]} */
const storedDrafts = () => recall("localStorage", DRAFTS) ?? [];

/** @param {string} packed */
export const isDraft = (packed) => storedDrafts().some((draft) => draft.packed === packed);

/**
 * @param {string} before the lecture that it grew from, whose place it takes
 * @param {Draft} draft
 * @returns {boolean} whether it was stored
 */
export function keepDraft(before, draft) {
  const others = storedDrafts().filter(({ packed }) => packed !== before && packed !== draft.packed);
  return remember("localStorage", DRAFTS, [draft, ...others]);
}

/** The list in the dialog "Open a lecture". */
export class Drafts {
  listed = "";

  /**
   * @param {HTMLElement} node
   * @param {unknown} _settings
   * @param {any} stage
   */
  constructor(node, _settings, stage) {
    this.node = node;
    this.stage = stage;
  }

  refresh() {
    const drafts = storedDrafts();
    const listed = JSON.stringify(drafts.map(({ time }) => time));
    if (listed === this.listed) return;
    this.listed = listed;
    const heading = Object.assign(document.createElement("h3"), { textContent: "Drafts in this browser" });
    this.node.replaceChildren(...(drafts.length ? [heading] : []), ...drafts.map((draft) => this.row(draft)));
  }

  /** @param {Draft} draft */
  row(draft) {
    const time = new Date(draft.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const open = Object.assign(document.createElement("button"), {
      className: "format",
      textContent: `${draft.title} · ${time}`,
    });
    open.onclick = () => this.stage.visit.perform(["tell", "lecture", "start", `s=${draft.packed}&v=1`]);
    // The row stays until the list is next drawn, so that a removal can be undone.
    const remove = Object.assign(document.createElement("button"), { textContent: "Remove" });
    remove.onclick = () => {
      const others = storedDrafts().filter(({ packed }) => packed !== draft.packed);
      open.disabled = !open.disabled;
      remember("localStorage", DRAFTS, open.disabled ? others : [draft, ...others]);
      remove.textContent = open.disabled ? "Undo" : "Remove";
      this.listed = JSON.stringify(storedDrafts().map((one) => one.time));
    };
    const row = document.createElement("div");
    row.append(open, remove);
    return row;
  }
}
