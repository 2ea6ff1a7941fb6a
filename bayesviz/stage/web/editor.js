// The editor on /build. It owns the draft, so nothing typed is lost when Python finds a fault in it.
import { blankDraft, cellsIn, draftOf, namedParts, paste } from "./draft.js";
import { boxesFor, make } from "./grid.js";

const UNCHANGED = "The picture still shows the last good table.";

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

  // Replaces the draft, with a way back if it held the visitor's own work.
  replace(draft, message = "") {
    const [own, query] = [this.edited && this.draft, this.query];
    Object.assign(this, { draft, edited: false, unsent: false, faulty: false });
    this.render();
    const back = () => (this.replace(own), this.send({ query }));
    this.say(message, own && make("button", { className: "link", onclick: back }, "Bring back my last draft"));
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
    Object.assign(this, { unsent: false, edited: true });
    this.stage.visit.ask(() => {
      this.sent = { draft: this.draft, rescale, names: namedParts(this.draft).map((part) => [part, part.name]) };
      this.query = query ?? this.stage.visit.query;
      return { want: "draft", query: this.query, draft: structuredClone({ ...this.draft, rescale }) };
    });
  }

  accepted(remarks) {
    for (const [part, name] of this.sent.names) part.was = name.trim().replace(/\s+/g, " ");
    if (this.sent.draft !== this.draft) return;
    this.query = this.stage.visit.query;
    if (this.sent.rescale) {
      const named = this.draft.hypotheses.filter(({ was }) => was);
      named.forEach((hypothesis, row) => (hypothesis.prior = this.problem.priors[row]));
      for (const box of this.boxes()) box.reread();
    }
    const asTables = make("button", { className: "link", onclick: () => ((this.edited = false), this.load()) }, "Edit as tables");
    this.mark([], false);
    this.say(remarks, this.draft.kind !== "tables" && asTables);
  }

  refused(message, cells, rescalable) {
    if (this.sent.draft !== this.draft) return;
    const rescale = make("button", { className: "link", onclick: () => this.send({ rescale: true }) }, "Rescale to 100%");
    this.mark(cells, true);
    this.say(`${message} ${UNCHANGED}`, rescalable && rescale);
  }

  mark(cells, faulty) {
    this.faulty = faulty;
    for (const box of this.boxes()) box.ariaInvalid = cells.includes(box.dataset.cell);
  }

  say(text, offer) {
    this.message.classList.toggle("alarm", this.faulty);
    this.message.replaceChildren(text, " ", offer || "");
  }
}
