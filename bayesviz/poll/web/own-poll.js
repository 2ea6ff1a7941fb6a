// A poll as its teacher's browser holds it, with every guess. It outlives the tab, and fills a restarted server again.
import { postJson } from "../../stage/web/posting.js";
import { recall, remember, storedNames } from "../../stage/web/storage.js";
import { CALL_PATIENCE_MS, Caller } from "./calling.js";

/**
 * @typedef {object} PollState
 * @property {string} key the teacher's secret; this and the next four come from invitation.py
 * @property {string} route
 * @property {string} link
 * @property {string} code
 * @property {string} advice
 * @property {string} page the lesson's name
 * @property {string} path its address
 * @property {string} query
 * @property {string} title
 * @property {string} question
 * @property {string} phase
 * @property {number} turn how many times the phase has changed
 * @property {number} [told] the last turn that the server has heard of
 * @property {Record<string, [string, number]>} guesses by phone; see room.py for this and the rest
 * @property {string} [source]
 * @property {number} [seen]
 * @property {{inputs: object, step?: string, view?: string}} [results]
 * @property {Pick<PollState, "guesses" | "results">} [first] the first vote, once a second has begun
 * @property {string} [expired]
 */

const POLL_PREFIX = "bayesviz own poll ";
/** @type {Record<string, number>} */
const SECONDS_BETWEEN_CALLS = { open: 0.7, closed: 2, revealed: 5 };
const SECONDS_WHEN_PUT_AWAY = 3;
const NO_WORD = "No word from the server. This browser has the guesses so far, and the poll goes on when it is back.";

/** @returns {PollState[]} */
export function storedPolls() {
  const names = storedNames("localStorage").filter((name) => name.startsWith(POLL_PREFIX));
  return names.map((name) => recall("localStorage", name)).filter((state) => state?.guesses);
}

export class OwnPoll {
  caller = new Caller(() => this.call());
  onShow = false;
  stored = true;
  removed = false;
  stopped = false;
  note = ""; // what keeps it from the server
  refused = false;

  /**
   * @param {PollState} state
   * @param {(poll: OwnPoll) => void} changed
   */
  constructor(state, changed) {
    this.state = state;
    this.changed = changed;
  }

  get count() {
    return Object.keys(this.state.guesses).length;
  }

  get asked() {
    return new Date(1000 * Number.parseInt(this.state.key, 10));
  }

  // May the server have guesses that this browser lacks, or the wrong phase?
  get unfinished() {
    const { phase, turn, told, expired } = this.state;
    return !expired && (phase === "open" || told !== turn);
  }

  // The guesses are sorted, so their order tells nothing.
  get csv() {
    const { guesses, first } = this.state;
    const sorted = (/** @type {PollState["guesses"]} */ given) =>
      Object.values(given)
        .map(([text]) => text.split("/").map(Number))
        .map(([above, below = 1]) => Number((above / below).toPrecision(15)))
        .sort((one, other) => one - other);
    const rounds =
      first && [first.guesses, guesses].flatMap((given, n) => sorted(given).map((one) => `${one},${n + 1}`));
    return `${(rounds ? ["guess,vote", ...rounds] : ["guess", ...sorted(guesses)]).join("\r\n")}\r\n`;
  }

  // Another tab may have moved the poll on.
  reread() {
    const stored = this.stored && recall("localStorage", POLL_PREFIX + this.state.key);
    if (stored) this.state = stored;
    return this.state;
  }

  /** @param {Partial<PollState>} changes */
  update(changes = {}) {
    this.state = { ...this.state, ...changes };
    this.stored = remember("localStorage", POLL_PREFIX + this.state.key, this.removed ? undefined : this.state);
    this.changed(this);
  }

  /** @param {string} phase */
  moveTo(phase) {
    const { turn, results, expired, guesses, first } = this.reread();
    const reopens = phase === "open" && !expired;
    const kept = first ?? (reopens && results && this.count ? { guesses, results } : undefined);
    this.update({ phase, turn: turn + 1, results: reopens ? undefined : results, first: kept });
    this.caller.hurry();
  }

  /** @param {boolean} removed */
  setRemoved(removed) {
    this.removed = removed;
    if (removed && this.reread().phase === "open") this.moveTo("ended");
    else this.update();
  }

  // Only new guesses travel, unless the server has lost the poll.
  async call() {
    if (this.stopped) return undefined;
    const { key, route, phase, turn, source, seen, results, page, query, guesses } = this.reread();
    const running = { key, phase, turn, source, seen, has_results: Boolean(results) };
    let reply = await postJson(route, running, CALL_PATIENCE_MS);
    if (reply?.unknown) reply = await postJson(route, { ...running, path: page, query, guesses }, CALL_PATIENCE_MS);
    if (this.stopped) return undefined;
    const now = this.reread();
    if (reply?.working || now.turn !== turn || now.source !== source || now.seen !== seen) return 0;
    this.refused = Boolean(reply?.fault);
    this.note = reply?.source ? "" : (reply?.fault ?? NO_WORD);
    const news = reply?.source !== source || reply?.seen !== seen || reply?.results || reply?.expired || reply?.turn;
    if (reply?.source && (news || now.told !== turn)) {
      const closing = reply.expired && phase === "open" ? { phase: "closed" } : {};
      this.update({ ...reply, ...closing, told: reply.turn ?? turn, guesses: { ...guesses, ...reply.guesses } });
    } else this.changed(this);
    if (this.state.expired) return undefined;
    if (this.onShow && !this.refused) return SECONDS_BETWEEN_CALLS[this.state.phase];
    return this.onShow || (this.unfinished && !this.refused) ? SECONDS_WHEN_PUT_AWAY : undefined;
  }
}
