// The list in the dialog "Past polls". The polls are those of poll.js.

/** @typedef {import("./own-poll.js").OwnPoll} ListedPoll */

/**
 * @param {string} tag
 * @param {object} properties
 * @param {(Node | string)[]} content
 */
function listPart(tag, properties, ...content) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...content);
  return node;
}

/** @param {ListedPoll} poll */
function summaryOf({ asked, count, removed, state }) {
  const time = asked.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const guesses = count === 1 ? "1 guess" : `${count.toLocaleString("en")} guesses`;
  if (removed) return `${time} · ${guesses} · removed`;
  return state.phase === "open" ? `${time} · ${guesses} · still open` : `${time} · ${guesses}`;
}

export class PastPolls {
  /** @type {Map<ListedPoll, HTMLElement>} a row stays as its poll changes, so that its buttons keep the focus */
  rows = new Map();

  /** @param {import("./poll.js").Poll} runner */
  constructor(runner) {
    this.runner = runner;
  }

  /** @param {HTMLElement} list */
  fill(list) {
    const rows = this.runner.past.map((poll) => {
      const row = this.rows.get(poll) ?? this.rowOf(poll);
      const [open, save, remove] = Array.from(row.querySelectorAll("button"));
      row.children[2].textContent = summaryOf(poll);
      row.classList.toggle("removed", poll.removed);
      open.disabled = save.disabled = poll.removed;
      const verb = poll.removed ? "Undo" : "Remove";
      if (remove.textContent !== verb) remove.textContent = verb;
      return row;
    });
    if (rows.length !== list.children.length || rows.some((row, place) => row !== list.children[place]))
      list.replaceChildren(...rows);
  }

  /** @param {ListedPoll} poll */
  rowOf(poll) {
    const buttons = [
      listPart("button", { onclick: () => this.runner.open(poll) }, "Open"),
      listPart("button", { onclick: () => this.runner.save(poll) }, "Save as CSV"),
      listPart("button", { onclick: () => this.runner.toggleRemoved(poll) }),
    ];
    const row = listPart(
      "li",
      {},
      listPart("b", { dir: "auto" }, poll.state.title),
      listPart("p", { dir: "auto" }, poll.state.question),
      listPart("p", { className: "note" }),
      listPart("div", { className: "chips" }, ...buttons),
    );
    this.rows.set(poll, row);
    return row;
  }
}
