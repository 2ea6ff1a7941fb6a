// Undo and Redo for a page whose link holds all of its work.
import { EditHistory } from "./history.js";

export class LinkHistory {
  travelling = 0; // how many presses of Undo or Redo Python has yet to answer

  /**
   * @param {any} stage
   * @param {{ parameters: string[], stored: string, lasting?: boolean }} settings the parameters that hold the work, and
   *   the history's name in the browser's storage
   * @param {() => void} changed
   */
  constructor(stage, { parameters, stored, lasting }, changed) {
    this.stage = stage;
    this.parameters = parameters;
    this.changed = changed;
    /** @type {EditHistory<{query: string}>} each state of the work, with the page as it last was beside it */
    this.states = new EditHistory(stage.visit.linked ? stored : "", lasting);
  }

  /** @param {string} query */
  workIn(query) {
    const all = new URLSearchParams(query);
    return this.parameters.map((name) => all.get(name) ?? "").join("&");
  }

  record() {
    const { states } = this;
    const { query } = this.stage.visit;
    if (this.travelling) return;
    if (states.current && this.workIn(states.current.query) === this.workIn(query)) states.amend({ query });
    else states.push({ query });
    this.changed();
  }

  /**
   * @param {number} way -1 for Undo, 1 for Redo
   * @param {boolean} [forgetting] whether the state on show is not worth keeping
   */
  travel(way, forgetting) {
    const { states, stage } = this;
    stage.typed.send();
    this.travelling += 1;
    // Whatever was asked before this has been answered by the time its turn comes, and is what Undo takes back.
    stage.visit.ask(() => {
      const waiting = this.travelling;
      this.travelling = 0;
      if (!forgetting) this.record();
      this.travelling = waiting;
      if (states.reaches(way)) states.move(way);
      this.changed();
      return { query: states.current.query };
    });
    stage.visit.wire.whenAnswered(() => {
      this.travelling -= 1;
      stage.set({ noted: "", remark: "" });
    });
  }
}

/** The two buttons, each in sight while it can do something. */
export class UndoButtons {
  listening = new AbortController();

  /**
   * @param {HTMLElement} node
   * @param {{ parameters: string[], stored: string, lasting?: boolean }} settings
   * @param {any} stage
   */
  constructor(node, settings, stage) {
    this.stage = stage;
    this.history = new LinkHistory(stage, settings, () => this.offer());
    this.buttons = ["Undo", "Redo"].map((textContent, place) => {
      const onclick = () => this.history.travel(2 * place - 1);
      return Object.assign(document.createElement("button"), { textContent, className: "link", hidden: true, onclick });
    });
    node.append(this.buttons[0], " ", this.buttons[1]);
    stage.addEventListener("rest", () => stage.script && this.history.record(), { signal: this.listening.signal });
  }

  offer() {
    for (const [place, button] of this.buttons.entries()) button.hidden = !this.history.states.reaches(2 * place - 1);
  }

  refresh() {}

  remove() {
    this.listening.abort();
  }
}
