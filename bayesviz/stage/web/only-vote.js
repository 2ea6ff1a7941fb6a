// A phone in a poll: it sends its guess until the poll is revealed, and then opens the lesson.
import { Caller, postJson } from "./calling.js";
import { Exact } from "./exact.js";
import { WIDGETS } from "./stage.js";
import { recall, remember } from "./storage.js";

const SECONDS_BEFORE_RETRY = 2;

/** @param {string} text such as "4/5" or "1" */
function fractionIn(text) {
  const [above, below = 1n] = text.split("/").map(BigInt);
  return new Exact(above, below);
}

class Voter {
  name = new URLSearchParams(location.search).get("poll") ?? "";
  /** @type {{phone: string, guess?: string, counted?: string}} `phone` is made up for this poll, and names nobody */
  own = recall("localStorage", `bayesviz guess ${this.name}`) ?? {
    phone: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36),
  };
  caller = new Caller(() => this.call());
  ends = Number.POSITIVE_INFINITY; // the time at which the poll reaches its greatest age

  /**
   * @param {HTMLElement} _node
   * @param {{hasQuestion: boolean}} settings
   * @param {import("./stage.js").Stage & {inputs: Record<string, Exact>}} stage
   */
  constructor(_node, { hasQuestion }, stage) {
    this.stage = stage;
    this.hasQuestion = hasQuestion;
    queueMicrotask(() => {
      if (this.own.guess) stage.set({ guess: fractionIn(this.own.guess) });
      stage.addEventListener("rest", () => this.notice());
      document.addEventListener("visibilitychange", () => this.hurry());
      this.hurry();
    });
  }

  refresh() {}

  hurry() {
    this.caller.hurry();
  }

  // A guess is sent as soon as it is let go of.
  notice() {
    const { above, below } = this.stage.inputs.guess;
    const guess = below === 1n ? `${above}` : `${above}/${below}`;
    if (!(above >= 0n) || guess === this.own.guess) return;
    this.keep({ guess });
    this.hurry();
  }

  /** @param {object} changes */
  keep(changes) {
    remember("localStorage", `bayesviz guess ${this.name}`, Object.assign(this.own, changes));
  }

  async call() {
    const { phone, guess, counted } = this.own;
    const vote = { phone, guess, counted: Boolean(counted) };
    const reply = await postJson(`poll/vote?poll=${encodeURIComponent(this.name)}`, vote);
    this.stage.set({ "vote lost": !reply?.phase });
    if (!reply?.phase) return Date.now() < this.ends ? SECONDS_BEFORE_RETRY : void this.stage.set({ vote: "ended" });
    this.ends = Date.now() + 1000 * reply.left;
    if (reply.counted && reply.counted !== counted) this.keep({ counted: reply.counted });
    if (reply.lesson) return this.goTo(reply.lesson);
    if (!this.hasQuestion) return void location.reload();
    const held = this.own.counted ? { "vote counted": fractionIn(this.own.counted) } : {};
    this.stage.set({ vote: reply.phase, "vote fault": reply.fault ?? "", ...held });
    return reply.phase === "ended" ? undefined : reply.pause;
  }

  /** @param {string} lesson its address, to which the phone's own guess is added */
  goTo(lesson) {
    remember("localStorage", `bayesviz guess ${this.name}`, undefined);
    location.replace(this.own.counted ? lesson.replace("?", `?guess=${this.own.counted}&`) : lesson);
    return undefined;
  }
}

Object.assign(WIDGETS, { voter: Voter });
