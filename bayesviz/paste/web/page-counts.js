// A lesson's own counts: a paste anywhere on the page is read, and every change to them can be undone.

import { UndoButtons } from "../../stage/web/link-history.js";
import { WIDGETS } from "../../stage/web/stage.js";
import { isBox } from "../../stage/web/typed.js";
import { looksLikeATable, Paste } from "./paste.js";

class PageCounts extends UndoButtons {
  /**
   * @param {HTMLElement} node
   * @param {{parameters: string[], stored: string, boxes: string}} settings as `counts_history` gives them
   * @param {any} stage
   */
  constructor(node, settings, stage) {
    super(node, settings, stage);
    this.boxes = settings.boxes;
    const { signal } = this.listening;
    addEventListener("paste", (event) => this.paste(event), { signal, capture: true });
    // The second click of a double click would remove a second band, or press what has come under the pointer.
    const once = (/** @type {MouseEvent} */ event) => {
      if (event.detail > 1 && this.removing) event.stopPropagation();
      else this.removing = event.target === stage.page.kept.get("revise remove");
    };
    stage.root.addEventListener("click", once, { signal, capture: true });
  }

  /** @param {ClipboardEvent} event */
  paste(event) {
    const { stage } = this;
    const { target } = event;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const inABox = isBox(target) && Boolean(target.closest(this.boxes));
    const inReach = stage.visit.linked && !stage.inputs.dialog && !stage.inputs.present;
    if (!inReach || !(looksLikeATable(text) || (inABox && /[\t\n]/.test(text.trim())))) return;
    event.preventDefault();
    event.stopPropagation();
    if (inABox) stage.typed.forget(target.key);
    stage.typed.send();
    stage.visit.perform(["revise", "paste", text]);
  }
}

Object.assign(WIDGETS, { paste: Paste, counts: PageCounts });
