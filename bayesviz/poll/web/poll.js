// Runs polls from the teacher's page: one is on show, and the others are past. A poll's key is never an input of the
// stage, and so is in nothing that is shown or exported.
import "./poll.css";
import { decoded, mapValues, whole } from "../../live/web/exact.js";
import { queryOf, sameQuery } from "../../stage/web/address.js";
import { download } from "../../stage/web/exports.js";
import { leave } from "../../stage/web/leaving.js";
import { WIDGETS } from "../../stage/web/stage.js";
import { recall, remember } from "../../stage/web/storage.js";
import { awaitNextPoll, hasAskedBefore, leadPhonesTo } from "./following.js";
import { OwnPoll, storedPolls } from "./own-poll.js";
import { PastPolls } from "./past-polls.js";

/**
 * @typedef {import("./own-poll.js").PollState} HeldState
 * @typedef {import("../../stage/web/stage.js").Stage & {visit: import("../../stage/web/visit.js").Visit & {pageName: string, slideName?: string}, inputs: Record<string, unknown>}} PollStage
 */

export const VOTE_NOTE = "bayesviz vote note"; // what a phone has to say once it has gone on to the lesson
const TO_OPEN = "bayesviz poll to open";
const NOT_STORED = "This browser would not store the poll, so save it as CSV before you close the tab.";
const UNNAMED = "kept "; // begins the token of a guess that was stored without its phone

/**
 * What a tab keeps of the poll on show: its key, or all of it if it is stored nowhere else.
 * @param {OwnPoll} poll
 */
const entryOf = ({ stored, state }) => (stored ? { key: state.key } : state);

export class Poll {
  /** @type {Map<string, OwnPoll>} by key */
  polls = new Map();
  /** @type {OwnPoll | undefined} the one on show */
  poll;
  pastPolls = new PastPolls(this);
  listening = new AbortController();
  step = { asking: false, answering: false, opens: false, choices: [""] };
  /** @type {{asking: boolean, answering: boolean, walking: boolean, query: string} | undefined} */
  followed;

  /**
   * @param {HTMLElement} _node
   * @param {unknown} _settings
   * @param {PollStage} stage
   */
  constructor(_node, _settings, stage) {
    this.stage = stage;
    this.page = stage.visit.pageName;
    this.entry = `bayesviz poll ${this.page}${stage.visit.slideName ?? ""}`; // in the tab's storage
    const { signal } = this.listening;
    stage.addEventListener("rest", () => this.follow(), { signal });
    stage.root.addEventListener("click", this.click.bind(this), { signal, capture: true });
    queueMicrotask(() => this.resume());
  }

  /**
   * @param {import("../../live/web/replay.js").Replay} replay
   * @param {object} settings
   */
  refresh(replay, settings) {
    this.step = replay.fill(settings);
    this.fillList();
  }

  remove() {
    this.listening.abort();
    for (const poll of this.polls.values()) poll.stopped = true;
  }

  resume() {
    if (!this.stage.script) return;
    const [opened, notice] = [TO_OPEN, VOTE_NOTE].map((name) => recall("sessionStorage", name));
    for (const name of [TO_OPEN, VOTE_NOTE]) remember("sessionStorage", name, undefined);
    const { hidden, at, ...kept } = opened ?? recall("sessionStorage", this.entry) ?? {};
    const elsewhere = at !== undefined && !sameQuery(at, this.stage.visit.query) && !Number(this.stage.inputs.step);
    this.stage.set({ "poll hidden": Boolean(hidden || elsewhere), ...notice });
    if (kept.route) this.hold(this.completed(kept)).update();
    this.gather();
    this.put(this.polls.get(kept.key));
    if (this.step.opens && this.step.asking && !this.poll && hasAskedBefore()) this.ask();
    if (!this.stage.isNested) awaitNextPoll();
  }

  /**
   * A poll in the first format has guesses only in its results, and not their phones.
   * @param {Omit<HeldState, "results"> & {results?: {inputs: object, guesses?: string[]}}} kept
   * @returns {HeldState}
   */
  completed(kept) {
    if (kept.guesses) return kept;
    const guesses = (kept.results?.guesses ?? []).map((guess, place) => [UNNAMED + place, [guess, 0]]);
    return { ...kept, ...this.origin, question: "", guesses: Object.fromEntries(guesses) };
  }

  get origin() {
    return { page: this.page, path: location.pathname.replace(/lecture$/, this.page), title: this.stage.script.title };
  }

  /** @param {HeldState} state */
  hold(state) {
    const poll = new OwnPoll(state, (changed) => this.notice(changed));
    this.polls.set(state.key, poll);
    return poll;
  }

  // Takes in what other tabs have stored. An unfinished poll goes on collecting its guesses.
  gather() {
    for (const state of storedPolls()) {
      const poll = this.polls.get(state.key) ?? this.hold(state);
      poll.reread();
      if (poll.unfinished) poll.caller.hurry();
    }
  }

  // Newest first.
  get past() {
    const listed = [...this.polls.values()].filter(({ count, state }) => count || state.phase === "open");
    return listed.sort((one, other) => +other.asked - +one.asked);
  }

  /**
   * A link's query with other choices of what is on show.
   * @param {string} query
   * @param {Record<string, string>} chosen
   */
  showing(query, chosen = { step: "1" }) {
    const unwanted = [...this.step.choices, "u", "v"];
    const pairs = [...new URLSearchParams(query)].filter(([name]) => !unwanted.includes(name));
    return queryOf([...pairs, ...Object.entries(chosen)]);
  }

  ask() {
    this.stage.visit.ask({
      want: "poll",
      page: location.origin + location.pathname,
      address: this.stage.inputs.address,
    });
  }

  /** @param {Pick<HeldState, "key" | "route" | "link" | "code" | "advice">} invitation */
  begin(invitation) {
    if (this.poll?.state.phase === "open") return; // the button was pressed twice
    const told = Array.from(this.stage.root.querySelectorAll("[data-asking] > :is(.told, .sentence)"));
    const question = told.map((part) => part.textContent).join("\n");
    const asked = { ...this.origin, question, query: this.showing(this.stage.visit.query) };
    const poll = this.hold({ ...invitation, ...asked, phase: "open", turn: 0, guesses: {} });
    this.stage.set({ notice: "", "poll hidden": false });
    poll.update();
    leadPhonesTo(invitation);
    this.put(poll);
  }

  /**
   * Puts a poll on show. The one that was on show joins the past polls.
   * @param {OwnPoll | undefined} poll
   */
  put(poll) {
    const earlier = this.poll;
    this.poll = poll;
    this.followed = undefined;
    if (earlier) {
      earlier.onShow = false;
      this.notice(earlier);
    }
    if (poll) {
      poll.onShow = true;
      poll.caller.hurry();
    }
    this.show();
    this.follow();
  }

  /** @param {OwnPoll} poll one that has changed, or has heard from the server */
  notice(poll) {
    const emptyAndOver = !poll.count && (poll.refused || (!poll.onShow && !poll.unfinished));
    if (emptyAndOver && !poll.removed) {
      poll.stopped = true;
      this.polls.delete(poll.state.key);
      poll.setRemoved(true);
      if (poll.onShow) {
        this.put(undefined);
        this.stage.set({ notice: poll.note });
      }
    }
    if (poll.onShow && poll.state.phase === "ended") this.put(undefined);
    this.show();
  }

  reopen() {
    const { poll } = this;
    if (!poll) return;
    if (poll.state.expired) {
      this.put(undefined);
      return this.stage.set({ notice: poll.state.expired });
    }
    if (!(`${UNNAMED}0` in poll.state.guesses)) return poll.moveTo("open");
    // Those phones would be counted twice, so the second vote is a new poll.
    this.end();
    this.ask();
  }

  end() {
    this.poll?.moveTo("ended");
  }

  swap() {
    this.hide(!this.stage.inputs["poll hidden"]);
  }

  /** @param {boolean} hidden whether the usual picture takes the place of the plot */
  hide(hidden) {
    this.stage.set({ "poll hidden": hidden });
    this.show();
  }

  save(poll = this.poll) {
    if (poll) download(this.stage, "csv", poll.csv, `${poll.state.title} guesses`);
  }

  list() {
    this.gather();
    this.stage.set({ dialog: "polls" });
  }

  /**
   * Goes to a poll's own page and numbers, so that the browser's Back returns to these.
   * @param {OwnPoll} poll
   */
  async open(poll) {
    if (poll.reread().phase === "ended") poll.moveTo("closed");
    const { path, query, phase, results } = poll.state;
    const step = phase === "revealed" ? (results?.step ?? "0") : "1";
    const chosen = { step, ...(this.stage.inputs.present ? { present: "1" } : {}) };
    remember("sessionStorage", TO_OPEN, entryOf(poll));
    await leave(this.stage, `${path}?${this.showing(query, chosen)}`);
    if (this.stage.inputs.notice) remember("sessionStorage", TO_OPEN, undefined); // the server was not reached
  }

  revert() {
    if (this.poll) this.open(this.poll);
  }

  /** @param {OwnPoll} poll */
  toggleRemoved(poll) {
    poll.setRemoved(!poll.removed);
    if (poll.onShow) this.put(undefined);
  }

  /**
   * At the question, Next closes an open poll and Back opens a closed one. A clicker presses the same buttons.
   * @param {Event} event
   */
  click(event) {
    const target = /** @type {Element} */ (event.target);
    if (this.poll && target.closest(".tabs button")) this.hide(true);
    const way = target.closest("[data-clicker]")?.getAttribute("data-clicker");
    const phase = this.step.asking && this.poll?.state.phase;
    if (!((way === "1" && phase === "open") || (way === "-1" && phase === "closed"))) return;
    event.stopPropagation();
    if (phase === "open") this.poll?.moveTo("closed");
    else this.reopen();
  }

  // The poll follows each move of the page. A finished one joins the past polls when another question is put.
  follow() {
    const { poll, followed: before, stage } = this;
    if (!poll || !stage.script) return;
    const { asking, answering } = this.step;
    const now = { asking, answering, walking: Number(stage.inputs.step) > 0, query: this.showing(stage.visit.query) };
    if (JSON.stringify(now) === JSON.stringify(before)) return;
    this.followed = now;
    const { phase, query } = poll.state;
    const outdated = !sameQuery(this.showing(query), now.query);
    const renumbered = outdated && now.query !== before?.query;
    stage.set({ "poll outdated": outdated });
    if (asking && phase === "revealed" && outdated) return this.put(undefined);
    const anotherProblem = renumbered && !now.walking; // whose answer is not the poll's
    if (answering && phase !== "revealed" && !anotherProblem) poll.moveTo("revealed");
    else if (!asking && phase === "open") poll.moveTo("closed");
    // The picture comes back for new numbers, and when a walk-through that showed the plot is left.
    if (answering && (renumbered || (before?.answering && before.walking && !now.walking))) this.hide(true);
    else if (answering && before && !before.answering) this.hide(false);
    else this.show();
  }

  show() {
    const { poll, stage } = this;
    if (!stage.script) return;
    const entry = poll && { ...entryOf(poll), hidden: stage.inputs["poll hidden"], at: stage.visit.query };
    remember("sessionStorage", this.entry, entry);
    // The link is shown only once the server has the poll.
    const known = poll && (poll.state.source || poll.note || poll.state.turn) ? poll.state : undefined;
    const { phase = "", link = "", code = "", advice = "", results, first } = known ?? {};
    const note = poll?.note || (poll?.stored === false ? NOT_STORED : "");
    const texts = { poll: phase, "poll link": link, "poll code": code, "poll advice": advice, "poll note": note };
    const earlier = Object.entries((first?.results ?? results)?.inputs ?? {}).map(([name, one]) => [
      `first ${name}`,
      one,
    ]);
    const inputs = { ...results?.inputs, ...Object.fromEntries(earlier), "poll twice": Boolean(first) };
    const plotted = JSON.stringify(inputs);
    const plot = plotted === this.plotted ? {} : mapValues(inputs, decoded);
    const count = poll?.count ?? 0;
    const counted = count === Number(stage.inputs["poll count"]) ? {} : { "poll count": whole(count) };
    const past = this.past.some((other) => other !== poll && other.state.page === this.page);
    this.plotted = plotted;
    stage.set({ ...texts, ...plot, ...counted, "poll plotted": Boolean(results), "poll past": past });
    if (results?.view && !stage.inputs["poll hidden"] && !Number(stage.inputs.step)) stage.set({ view: results.view });
    this.fillList();
  }

  fillList() {
    if (this.stage.inputs.dialog === "polls") this.pastPolls.fill(this.stage.page.kept.get("past polls"));
  }
}

Object.assign(WIDGETS, { poll: Poll });
