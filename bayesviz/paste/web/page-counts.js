// A lesson's own counts: a paste anywhere on the page is read, and every change to them can be undone.

import { EditHistory } from "../../stage/web/history.js";
import { WIDGETS } from "../../stage/web/stage.js";
import { isBox } from "../../stage/web/typed.js";
import { looksLikeATable, Paste } from "./paste.js";

class PageCounts {
  listening = new AbortController();
  travelling = 0; // how many presses of Undo or Redo Python has yet to answer

  /**
   * @param {HTMLElement} node
   * @param {{parameters: string[], stored: string, boxes: string}} settings as `counts_history` gives them
   * @param {any} stage
   */
  constructor(node, { parameters, stored, boxes }, stage) {
    this.node = node;
    this.boxes = boxes;
    this.parameters = parameters;
    this.stage = stage;
    /** @type {EditHistory<{query: string}>} each table, with the page as it last was beside it */
    this.history = new EditHistory(stage.visit.linked ? stored : "");
    this.buttons = [this.button("Undo", -1), this.button("Redo", 1)];
    node.append(this.buttons[0], " ", this.buttons[1]);
    const { signal } = this.listening;
    stage.addEventListener("rest", () => stage.script && this.record(), { signal });
    addEventListener("paste", (event) => this.paste(event), { signal, capture: true });
    // The second click of a double click would remove a second band, or press what has come under the pointer.
    const once = (/** @type {MouseEvent} */ event) => {
      if (event.detail > 1 && this.removing) event.stopPropagation();
      else this.removing = event.target === stage.page.kept.get("revise remove");
    };
    stage.root.addEventListener("click", once, { signal, capture: true });
  }

  refresh() {}

  remove() {
    this.listening.abort();
  }

  /**
   * @param {string} textContent
   * @param {number} way
   */
  button(textContent, way) {
    const onclick = () => this.travel(way);
    return Object.assign(document.createElement("button"), { textContent, className: "link", hidden: true, onclick });
  }

  /** @param {string} query */
  countsIn(query) {
    const all = new URLSearchParams(query);
    return this.parameters.map((name) => all.get(name)).join("&");
  }

  record() {
    const { history } = this;
    const { query } = this.stage.visit;
    if (this.travelling) return;
    const same = Boolean(history.current) && this.countsIn(history.current.query) === this.countsIn(query);
    if (same) history.amend({ query });
    else history.push({ query });
    this.offer();
  }

  offer() {
    this.buttons[0].hidden = !this.history.reaches(-1);
    this.buttons[1].hidden = !this.history.reaches(1);
  }

  /** @param {number} way -1 for Undo, 1 for Redo */
  travel(way) {
    const { history, stage } = this;
    const { visit } = stage;
    stage.typed.send();
    this.travelling += 1;
    // Whatever was asked before this has been answered by the time its turn comes, and is what Undo takes back.
    visit.ask(() => {
      const waiting = this.travelling;
      this.travelling = 0;
      this.record();
      this.travelling = waiting;
      if (history.reaches(way)) history.move(way);
      this.offer();
      return { query: history.current.query };
    });
    visit.wire.whenAnswered(() => {
      this.travelling -= 1;
      stage.set({ noted: "", remark: "" });
    });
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
