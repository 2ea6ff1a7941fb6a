// A phone in a poll: it sends its guess until the poll is revealed, and then opens the lesson.
import "every-lesson";
import "./vote.css";
import { Exact } from "../../live/web/exact.js";
import { postJson } from "../../stage/web/posting.js";
import { WIDGETS } from "../../stage/web/stage.js";
import { recall, remember } from "../../stage/web/storage.js";
import { CALL_PATIENCE_MS, Caller } from "./calling.js";
import { stayJoined } from "./following.js";
import { VOTE_NOTE } from "./poll.js";

const SECONDS_BEFORE_RETRY = 2;
const SECONDS_ONCE_ENDED = 5; // its teacher may yet open it again, or ask another question

/** @param {string} text such as "4/5" or "1" */
function fractionIn(text) {
  const [above, below = 1n] = text.split("/").map(BigInt);
  return new Exact(above, below);
}

class Voter {
  name = new URLSearchParams(location.search).get("poll") ?? "";
  /**
   * `phone` is made up for this poll, and names nobody. `number` counts its guesses.
   * @type {{phone: string, guess?: string, number?: number, counted?: string, receipt?: string}}
   */
  own = { phone: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36) };
  /** @type {string | undefined} the guess on this tab's slider */
  shown;
  missed = ""; // what to say if that guess was not counted
  caller = new Caller(() => this.call());
  ends = Number.POSITIVE_INFINITY; // the time at which the poll reaches its greatest age

  /**
   * @param {HTMLElement} _node
   * @param {{hasQuestion: boolean}} settings
   * @param {import("../../stage/web/stage.js").Stage & {inputs: Record<string, Exact>, visit: import("../../stage/web/visit.js").Visit}} stage
   */
  constructor(_node, { hasQuestion }, stage) {
    this.stage = stage;
    this.hasQuestion = hasQuestion;
    queueMicrotask(() => {
      this.keep({});
      this.show();
      stage.addEventListener("rest", () => this.notice());
      document.addEventListener("visibilitychange", () => this.hurry());
      this.hurry();
    });
  }

  /**
   * @param {import("../../live/web/replay.js").Replay} replay
   * @param {{missed: object}} settings
   */
  refresh(replay, settings) {
    this.missed = replay.fill(settings.missed);
  }

  hurry() {
    this.caller.hurry();
  }

  // A guess is sent as soon as it is let go of.
  notice() {
    const { above, below } = this.stage.inputs.guess;
    const guess = below === 1n ? `${above}` : `${above}/${below}`;
    if (!(above >= 0n) || guess === this.shown) return;
    this.shown = guess;
    this.keep({ guess, number: (this.reread().number ?? 0) + 1 });
    this.hurry();
  }

  // Two tabs of one phone are one voter.
  reread() {
    return Object.assign(this.own, recall("localStorage", `bayesviz guess ${this.name}`));
  }

  /** @param {object} changes */
  keep(changes) {
    remember("localStorage", `bayesviz guess ${this.name}`, Object.assign(this.reread(), changes));
  }

  show() {
    const { guess, counted } = this.own;
    if (counted) this.stage.set({ "vote counted": fractionIn(counted) });
    if (!guess || guess === this.shown || this.stage.dragStart) return;
    this.shown = guess;
    this.stage.set({ guess: fractionIn(guess) });
  }

  async call() {
    const { phone, guess, number, receipt } = this.reread();
    const route = `poll/vote?poll=${encodeURIComponent(this.name)}`;
    const reply = await postJson(route, { phone, guess, number, receipt }, CALL_PATIENCE_MS);
    if (reply?.next) return void location.replace(`vote?poll=${reply.next}`);
    this.stage.set({ "vote lost": !reply?.phase });
    if (!reply?.phase) return Date.now() < this.ends ? SECONDS_BEFORE_RETRY : void this.stage.set({ vote: "ended" });
    this.ends = Date.now() + 1000 * reply.left;
    // The guess is said to be in only once the teacher's browser has it.
    const counted = reply.pending ? this.own.counted : reply.counted;
    if (reply.receipt && (reply.receipt !== receipt || counted !== this.own.counted))
      this.keep({ counted, receipt: reply.receipt });
    this.show();
    // A typed guess that Python has yet to read must be accounted for before the page goes.
    if (reply.lesson && !this.stage.visit.wire.sent) return this.goTo(reply.lesson);
    if (!this.hasQuestion) return void location.reload();
    this.stage.set({ vote: reply.phase, "vote fault": reply.fault ?? "" });
    this.stage.set({ "vote again": Boolean(reply.again), "vote verdict": reply.verdict ?? "" });
    return reply.phase === "ended" ? SECONDS_ONCE_ENDED : reply.pause;
  }

  /** @param {string} lesson its address, which holds the guess that was counted */
  goTo(lesson) {
    if (this.missed) remember("sessionStorage", VOTE_NOTE, { notice: this.missed });
    stayJoined(this.name, lesson);
    location.replace(lesson);
    return undefined;
  }
}

Object.assign(WIDGETS, { voter: Voter });
