// Runs a poll from the teacher's page. The tab keeps it, so it outlives a reload and can be opened again on a restarted
// server. Its key is never an input of the stage, and so is in nothing that is shown or exported.
import { Caller, postJson } from "./calling.js";
import { decoded, mapValues, whole } from "./exact.js";
import { download } from "./exports.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {{key: string, route: string, link: string, code: string, advice: string}} Invitation see invitation.py
 * @typedef {{inputs: object, guesses: string[], csv: string}} Results see question.py
 * @typedef {Invitation & {query: string, phase: string, turn: number, count: number, results?: Results}} OwnPoll
 * @typedef {import("./stage.js").Stage & {visit: import("./visit.js").Visit, inputs: Record<string, unknown>}} PollStage
 */

/** @type {Record<string, number>} */
const SECONDS_BETWEEN_CALLS = { open: 0.7, closed: 2, revealed: 5 };
const NO_WORD = "No word from the server. The guesses will come back when it does.";

export class Poll {
  page = location.pathname.split("/").at(-1)?.toLowerCase() || "home";
  /** @type {OwnPoll | undefined} */
  poll = recall("sessionStorage", `bayesviz poll ${this.page}`);
  caller = new Caller(() => this.call());
  listening = new AbortController();
  step = { asking: false, answering: false, choices: [""] };
  note = "";

  /**
   * @param {HTMLElement} _node
   * @param {unknown} _settings
   * @param {PollStage} stage
   */
  constructor(_node, _settings, stage) {
    this.stage = stage;
    const { signal } = this.listening;
    stage.addEventListener("rest", () => this.follow(), { signal });
    stage.root.addEventListener("click", this.click.bind(this), { signal, capture: true });
    queueMicrotask(() => this.poll && this.changed());
  }

  /**
   * @param {import("./replay.js").Replay} replay
   * @param {object} settings
   */
  refresh(replay, settings) {
    this.step = replay.fill(settings);
  }

  remove() {
    this.listening.abort();
  }

  // The link's parameters that make the question, without those that only say what is on show.
  get query() {
    const unwanted = [...this.step.choices, "u", "v", ""];
    const parts = this.stage.visit.query
      .split("&")
      .filter((/** @type {string} */ part) => !unwanted.includes(part.split("=")[0]));
    return [...parts, "v=1"].join("&");
  }

  ask() {
    this.stage.visit.ask({
      want: "poll",
      page: location.origin + location.pathname,
      address: this.stage.inputs.address,
    });
  }

  /**
   * The link is shown only once the server has the poll.
   * @param {Invitation} invitation
   */
  begin(invitation) {
    if (this.poll?.phase === "open") return; // the button was pressed twice
    this.poll = { ...invitation, query: this.query, phase: "open", turn: 0, count: 0 };
    this.stage.set({ notice: "", "poll hidden": false });
    this.caller.hurry();
  }

  /** @param {string} phase */
  moveTo(phase) {
    if (!this.poll) return;
    const { turn, results } = this.poll;
    this.poll = { ...this.poll, phase, turn: turn + 1, results: phase === "open" ? undefined : results };
    this.changed();
  }

  reopen() {
    this.moveTo("open");
  }

  end() {
    if (this.poll) postJson(this.poll.route, { key: this.poll.key, phase: "ended", turn: this.poll.turn + 1 });
    this.poll = undefined;
    this.show();
  }

  swap() {
    this.stage.set({ "poll hidden": !this.stage.inputs["poll hidden"] });
  }

  save() {
    download(this.stage, "csv", this.poll?.results?.csv, `${this.stage.script.title} guesses`);
  }

  /**
   * At the question, Next closes an open poll and Back opens a closed one. A clicker presses the same buttons.
   * @param {Event} event
   */
  click(event) {
    const way = /** @type {Element} */ (event.target).closest("[data-clicker]")?.getAttribute("data-clicker");
    const phase = this.step.asking && this.poll?.phase;
    if (!((way === "1" && phase === "open") || (way === "-1" && phase === "closed"))) return;
    event.stopPropagation();
    this.moveTo(phase === "open" ? "closed" : "open");
  }

  // The poll follows the walk-through. A finished one is forgotten when another question is put.
  follow() {
    if (!this.poll || !this.stage.script) return;
    const { asking, answering } = this.step;
    const { phase, query } = this.poll;
    if (answering && phase !== "revealed") return this.moveTo("revealed");
    if (!asking && phase === "open") return this.moveTo("closed");
    if (asking && phase === "revealed" && query !== this.query) {
      this.poll = undefined;
      return this.show();
    }
    this.stage.set({ "poll outdated": query !== this.query });
  }

  changed() {
    this.show();
    this.caller.hurry();
  }

  show() {
    const { phase = "", link = "", code = "", advice = "", count = 0, results } = this.poll ?? {};
    remember("sessionStorage", `bayesviz poll ${this.page}`, this.poll);
    const texts = { poll: phase, "poll link": link, "poll code": code, "poll advice": advice, "poll note": this.note };
    const plot = results === this.plotted ? {} : mapValues(results?.inputs ?? {}, decoded);
    const counted = count === Number(this.stage.inputs["poll count"]) ? {} : { "poll count": whole(count) };
    this.plotted = results;
    this.stage.set({ ...texts, ...plot, ...counted, "poll plotted": Boolean(results) });
  }

  async call() {
    const { poll } = this;
    if (!poll || this.listening.signal.aborted) return;
    const running = { key: poll.key, phase: poll.phase, turn: poll.turn, plotted: poll.results?.guesses.length };
    let reply = await postJson(poll.route, running);
    if (reply?.unknown) {
      reply = await postJson(poll.route, {
        ...running,
        path: this.page,
        query: poll.query,
        guesses: poll.results?.guesses,
      });
    }
    if (poll !== this.poll) return 0;
    if (reply?.fault) return this.giveUp(poll, reply.fault);
    this.note = reply ? "" : NO_WORD;
    Object.assign(poll, reply);
    this.show();
    return SECONDS_BETWEEN_CALLS[poll.phase];
  }

  /**
   * Guesses that are already on the page stay there.
   * @param {OwnPoll} poll
   * @param {string} reason
   */
  giveUp(poll, reason) {
    if (poll.results) return undefined;
    this.poll = undefined;
    this.show();
    this.stage.set({ notice: reason });
    return undefined;
  }
}
