// The editor on /build. It owns the draft, so nothing typed is lost when Python finds a fault in it.
import { blankDraft, cellsIn, draftOf, namedParts, paste, splitClue } from "./draft.js";
import { boxesFor, make } from "./grid.js";

const UNCHANGED = "The picture still shows the last good table.";
const offer = (text, onclick) => make("button", { onclick }, text);

// The visitor's last draft of their own. It outlives the editor, so that a look at another page loses nothing.
let own;

export class Editor {
  constructor(node, _settings, stage) {
    Object.assign(this, { node, stage });
    this.message = make("p", { className: "verdict", ariaLive: "polite" });
    node.addEventListener("input", () => (this.unsent = true));
    node.addEventListener("focusout", () => this.unsent && !stage.page.mounting && this.send());
    node.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("input") && this.send());
    node.addEventListener("click", (event) => event.target.change && this.reshape(event.target.change()));
    node.addEventListener("paste", (event) => this.paste(event));
  }

  refresh(replay, { problem }) {
    const before = problem === this.template && this.problem;
    [this.template, this.problem] = [problem, replay.fill(problem)];
    if (!this.draft) this.load();
    else if (before) this.follow(before, this.problem);
  }

  // What a slider has moved shows in its cell.
  follow(before, now) {
    const differs = (part) => JSON.stringify(before[part]) !== JSON.stringify(now[part]);
    if (!differs("priors") && !differs("clues")) return;
    if (this.draft.kind !== "tables") return this.load();
    const find = (list, { was }) => list.findIndex((item) => (item.name ?? item) === was);
    this.draft.hypotheses.forEach((hypothesis, row) => {
      const h = find(now.names, hypothesis);
      if (h < 0) return;
      if (differs("priors")) hypothesis.prior = now.priors[h];
      for (const clue of this.draft.clues) {
        const c = find(now.clues, clue);
        for (const outcome of c < 0 ? [] : clue.outcomes) {
          const o = find(now.clues[c].outcomes, outcome);
          const [was, is] = [before, now].map(({ clues }) => clues[c].outcomes[o]?.rates[h]);
          if (was !== is && outcome.rates[row]) outcome.rates[row] = is;
        }
      }
    });
    for (const box of this.boxes()) box.reread();
    if (!this.faulty) this.say("");
  }

  boxes() {
    return this.node.querySelectorAll("[data-cell]");
  }

  // Replaces the draft, with a way back to the visitor's own work.
  replace(draft, message = "") {
    Object.assign(this, { draft, unsent: false, faulty: false });
    this.render();
    const back = () => (this.replace(own.draft), this.send({ query: own.query }));
    this.say(message, own && own.draft !== draft && offer("Bring back my last draft", back));
  }

  load() {
    this.replace(draftOf(this.problem));
  }

  start(kind) {
    this.replace(blankDraft(kind), "The picture stays as it is until this is filled in.");
    this.focus({ tables: "name 0", test: "prevalence", counts: "rate 0 0 0" }[kind]);
  }

  render() {
    const { scrollLeft = 0, scrollTop = 0 } = this.node.querySelector(".grid") ?? {};
    this.node.replaceChildren(...boxesFor(this.draft), this.message);
    this.node.querySelector(".grid")?.scrollTo(scrollLeft, scrollTop);
  }

  focus(cell) {
    [...this.boxes()].find((box) => box.dataset.cell === cell)?.focus();
  }

  reshape(cell = "name 0") {
    this.render();
    this.focus(cell);
    this.send();
  }

  paste(event) {
    const cells = cellsIn(event.clipboardData.getData("text/plain"));
    if (!event.target.place || cells.flat().length < 2) return;
    event.preventDefault();
    paste(this.draft, cells, ...event.target.place);
    this.reshape(event.target.dataset.cell);
  }

  // `query` is for a draft that grew out of another scenario than the one on show.
  send({ rescale = false, query } = {}) {
    this.unsent = false;
    own = { draft: this.draft, query: query ?? this.stage.visit.query };
    this.stage.visit.ask(() => {
      this.sent = { draft: this.draft, rescale, names: namedParts(this.draft).map((part) => [part, part.name]) };
      return { want: "draft", query: query ?? this.stage.visit.query, draft: structuredClone({ ...this.draft, rescale }) };
    });
  }

  accepted(remarks) {
    for (const [part, name] of this.sent.names) part.was = name.trim().replace(/\s+/g, " ");
    if (this.sent.draft !== this.draft) return;
    own = { draft: this.draft, query: this.stage.visit.query };
    if (this.sent.rescale) {
      const named = this.draft.hypotheses.filter(({ was }) => was);
      named.forEach((hypothesis, row) => (hypothesis.prior = this.problem.priors[row]));
      for (const box of this.boxes()) box.reread();
    }
    const asTables = offer("Edit as tables", () => this.replace((own.draft = draftOf(this.problem))));
    this.mark([], false);
    this.say(remarks, this.draft.kind !== "tables" && asTables);
  }

  refused(message, cells, rescalable) {
    if (this.sent.draft !== this.draft) return;
    const [kind, clue] = cells.length > 1 ? cells[0].split(" ") : []; // a row of rates that total too much
    const split = kind === "rate" && offer("Make each a clue of its own", () => this.reshape(splitClue(this.draft, +clue)));
    this.mark(cells, true);
    this.say(`${message} ${UNCHANGED}`, rescalable ? offer("Rescale to 100%", () => this.send({ rescale: true })) : split);
  }

  mark(cells, faulty) {
    this.faulty = faulty;
    for (const box of this.boxes()) box.ariaInvalid = cells.includes(box.dataset.cell);
  }

  say(text, button) {
    this.message.classList.toggle("alarm", this.faulty);
    this.message.replaceChildren(text, " ", button || "");
  }
}
