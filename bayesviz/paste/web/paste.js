// Shows a pasted table as it was read, and puts the questions of paste_question.py to the visitor.
import "./paste.css";

/**
 * @typedef {{cells: string[][], rows: string[], columns: string[], row_title: string, column_title: string}} PastedTable
 * @typedef {{then: PasteQuestion | unknown[], headings: string[], label: string}} PasteChoice
 * @typedef {{table: PastedTable, prompt: string, choices: PasteChoice[], doubted: string, note: string}} PasteQuestion
 */

/**
 * @param {string} tag
 * @param {object} properties
 * @param {...(Node | string)} children
 */
function pastePart(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export class Paste {
  /** @type {PasteQuestion[]} those asked so far, of which the last is on show */
  asked = [];
  /** @type {string[]} the headings that have been pressed */
  pressed = [];

  /**
   * @param {HTMLElement} node
   * @param {object} _settings
   * @param {any} stage
   */
  constructor(node, _settings, stage) {
    this.node = node;
    this.stage = stage;
  }

  refresh() {}

  /** @param {PasteQuestion} question */
  ask(question) {
    this.asked = [question];
    this.pressed = [];
    this.render();
  }

  /**
   * @param {PasteQuestion} question an earlier one, if the visitor has changed their mind
   * @param {PasteChoice} choice
   * @param {string} heading
   */
  choose(question, { then }, heading = "") {
    if (Array.isArray(then)) {
      this.close();
      this.stage.visit.perform(then);
      return;
    }
    const place = this.asked.indexOf(question);
    this.asked = [...this.asked.slice(0, place + 1), then];
    this.pressed = [...this.pressed.slice(0, place), heading];
    this.render();
  }

  back() {
    this.asked.pop();
    this.pressed.pop();
    this.render();
  }

  // Closing it, and not just removing it, gives the caret back to the box that had it.
  close() {
    this.node.closest("dialog")?.close();
    this.stage.set({ dialog: "" });
  }

  get question() {
    return this.asked[this.asked.length - 1];
  }

  /**
   * @param {"row" | "column"} side
   * @param {number} place
   */
  heading(side, place) {
    const id = `${side}-${place + 1}`;
    const { table } = this.question;
    const name = table[`${side}s`][place] ?? `${side} ${place + 1}`;
    const choiceIn = (/** @type {PasteQuestion} */ { choices }) => choices.find((one) => one.headings.includes(id));
    const question = [...this.asked].reverse().find((one) => choiceIn(one) && isSameShape(one.table, table));
    const choice = question && choiceIn(question);
    const className = question === this.question ? "offered" : "";
    // A name such as tested_negative may break after its underscore.
    const pieces = name.split("_").flatMap((piece, at) => (at ? ["_", pastePart("wbr", {}), piece] : [piece]));
    const button = pastePart("button", { dir: "auto", className }, ...pieces);
    button.dataset.testid = id;
    button.setAttribute("aria-pressed", `${this.pressed.includes(id)}`);
    button.setAttribute("aria-disabled", `${!choice}`);
    if (question && choice) button.onclick = () => this.choose(question, choice, id);
    return pastePart("th", { scope: side === "row" ? "row" : "col" }, button);
  }

  table() {
    const { table, doubted } = this.question;
    const isAmong = (/** @type {string[]} */ ids, /** @type {number} */ row, /** @type {number} */ column) =>
      ids.includes(`row-${row + 1}`) || ids.includes(`column-${column + 1}`);
    const rows = table.cells.map((line, row) => {
      const cells = line.map((text, column) => {
        const lit = isAmong(doubted ? [doubted] : this.pressed, row, column);
        return pastePart("td", { className: lit ? (doubted ? "doubted" : "chosen") : "" }, text);
      });
      return pastePart("tr", {}, this.heading("row", row), ...cells);
    });
    const columns = table.cells[0].map((_, column) => this.heading("column", column));
    const over = pastePart("td", { colSpan: columns.length, dir: "auto" }, table.column_title);
    const head = pastePart(
      "thead",
      {},
      pastePart("tr", { hidden: !table.column_title }, pastePart("td", {}), over),
      pastePart("tr", {}, pastePart("td", { dir: "auto" }, table.row_title), ...columns),
    );
    return pastePart("div", { className: "pasted" }, pastePart("table", {}, head, pastePart("tbody", {}, ...rows)));
  }

  render() {
    const { question } = this;
    const answering = question.choices.every(({ label }) => label);
    const buttons = question.choices
      .filter(({ label }) => label)
      .map((choice) => {
        const onclick = (/** @type {MouseEvent} */ { detail }) => detail > 1 || this.choose(question, choice);
        return pastePart("button", { className: answering ? "offered" : "", onclick }, choice.label);
      });
    const back = pastePart("button", { hidden: this.asked.length < 2, onclick: () => this.back() }, "Back");
    const cancel = pastePart("button", { onclick: () => this.close() }, "Cancel");
    // The question takes the focus, so that it is read out and no heading looks chosen.
    const prompt = pastePart("h2", { tabIndex: -1, autofocus: true }, question.prompt);
    this.node.replaceChildren(
      prompt,
      this.table(),
      pastePart("p", { className: "note", hidden: !question.note }, question.note),
      pastePart("div", { className: "answers", hidden: !buttons.length }, ...buttons),
      pastePart("div", { className: "leave" }, back, cancel),
    );
    prompt.focus();
  }
}

/** @type {(one: PastedTable, other: PastedTable) => boolean} */
const isSameShape = (one, other) =>
  `${one.cells.length} ${one.cells[0].length}` === `${other.cells.length} ${other.cells[0].length}`;

const ENDS_IN_TWO_NUMBERS = /\d[%)]?[ \t,;|*]+[\d.][\d.,]*%?( \([^()]*\))?[ \t|*]*$/;
const PRINTED_TABLE = /\[\s*\[\s*\d|<-- classified as|\sFreq\s+1\s|^Name: count, dtype/m;
const CELL_LABELS = [/\btp\b|true.pos/i, /\bfp\b|false.pos/i, /\bfn\b|false.neg/i, /\btn\b|true.neg/i];

/**
 * Whether a paste is a table and no prose, so that it should be read wherever the caret is.
 * @param {string} text
 */
export function looksLikeATable(text) {
  const lines = text.split(/[\r\n]+/);
  const numbered = lines.map((line) => ENDS_IN_TWO_NUMBERS.test(line.trimEnd().slice(-60)));
  const labelled =
    /\d/.test(text) && CELL_LABELS.every((label) => label.test(text)) && !/[a-z]{2}[.?]\s/.test(`${text} `);
  return labelled || PRINTED_TABLE.test(text) || numbered.some((ends, line) => ends && numbered[line + 1]);
}
