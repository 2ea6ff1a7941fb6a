// What the editor holds and what it asks of Python, apart from its boxes. Every change becomes a state in one history,
// and the stage is then brought to the current state, one request at a time.
import { queryOf } from "../../stage/web/address.js";
import { EditHistory } from "../../stage/web/history.js";
import { blankDraft, draftOf, followed, namedParts } from "./draft.js";

/**
 * @typedef {{kind: string, hypotheses: {prior: string}[]}} Draft as in draft.py
 * @typedef {Record<"form" | "title" | "story" | "population" | "names" | "priors" | "clues" | "steps" | "markdown", unknown>} Problem
 *   the scenario on show, from editor_page.py
 * @typedef {{label: string, draft: Draft, message: string, offers: Offer[], query?: string}} Offer
 * @typedef {{state: string, message: string, cells: string[], offers: Offer[], priors?: string[]}} Verdict
 *
 * @typedef {object} State
 * @property {string} query the scenario that the draft grew from or, once it is `sound`, the one that it gives
 * @property {Draft} draft
 * @property {boolean} [sound]
 * @property {Verdict} [verdict]
 * @property {Offer} [reading] how a paste was read
 *
 * @typedef {{query: string, wire: {sent?: {answered?: boolean}}, ask(compose: () => object): void}} Asker a Visit
 * @typedef {{render(): void, reread(): void, tell(): void, notify(notice: string): void}} Boxes
 */

/** @type {(one: unknown, other: unknown) => boolean} */
const isAlike = (one, other) => JSON.stringify(one) === JSON.stringify(other);
/** @type {(draft: Draft) => string[]} */
const priorsOf = (draft) => draft.hypotheses.map(({ prior }) => prior);
/** @type {(offers: Offer[], query?: string) => Offer[]} */
const growingFrom = (offers, query) => offers.map((offer) => ({ ...offer, query }));

export class Editing {
  /** @type {EditHistory<State>} */
  history = new EditHistory("bayesviz editor 1", true);
  /** @type {State | undefined} the one that the stage shows */
  shown;
  /** @type {((verdict: Verdict) => void) | undefined} what to do with the reply that is awaited */
  onReply;
  /** @type {(() => void)[]} what waits until the stage shows the current state */
  deferred = [];
  /** @type {unknown} */
  gesture;
  moved = false; // has a slider changed the draft since the last state?
  asked = false; // is the request that is out one of the editor's?
  requesting = false; // is it for a paste, a file or a gallery problem?

  /**
   * A page that is reloaded takes up its draft again, and so does a new tab's bare page if no link holds the draft.
   * Any other page is one more state, so Undo leads to the earlier work.
   * @param {Asker} visit
   * @param {Boxes} boxes
   * @param {Problem} problem
   * @param {string[]} choices the link's parameters that only say what is on show, which Undo leaves alone
   */
  constructor(visit, boxes, problem, choices) {
    this.visit = visit;
    this.boxes = boxes;
    /** @type {Problem} */
    this.problem = problem;
    this.choices = choices;
    const { history, query, state } = this;
    const isOwn = state && queryOf(this.parameters(state.query, false)) === query;
    const isAhead = state && history.address === query;
    const isLeft = history.inherited && !query && !state.sound;
    history.address = query;
    if (!isOwn && !isAhead && !isLeft) history.push({ query, draft: draftOf(problem), sound: true });
    else history.save();
    this.shown = this.state.sound && (isOwn || this.state !== state) ? this.state : undefined;
    /** @type {Draft} the current state's, with whatever is being typed */
    this.draft = structuredClone(this.state.draft);
  }

  get state() {
    return this.history.current;
  }

  get settled() {
    return !this.onReply && this.shown === this.state;
  }

  get changed() {
    return !isAlike(this.draft, this.state.draft);
  }

  get query() {
    return queryOf(this.parameters(this.visit.query, false));
  }

  /**
   * @param {string} query
   * @param {boolean} chosen whether to take the choices, or all the rest
   */
  parameters(query, chosen) {
    return [...new URLSearchParams(query)].filter(([name]) => this.choices.includes(name) === chosen);
  }

  // What the visitor does

  // Makes a state of whatever has been typed, added or removed.
  commit() {
    if (!this.changed) return;
    this.history.push({ query: this.settled ? this.query : this.state.query, draft: structuredClone(this.draft) });
    this.catchUp();
  }

  /** @param {State} state */
  enter(state) {
    this.history.push(state);
    this.showDraft();
  }

  /** @param {string} kind */
  start(kind) {
    this.commit();
    this.enter({ query: this.state.query, draft: blankDraft(kind) });
  }

  asTables() {
    this.enter({ query: this.state.query, draft: draftOf(this.problem, "tables") });
  }

  /** @param {Offer} offer */
  take(offer) {
    this.commit();
    const { query = this.state.query, draft, offers } = offer;
    this.enter({ query, draft: structuredClone(draft), reading: { ...offer, offers: growingFrom(offers, query) } });
  }

  /**
   * @param {string} text
   * @param {number[] | undefined} cursor the row and column
   */
  paste(text, cursor) {
    this.request({ want: "paste", text, cursor }, ({ offers }) => offers.length && this.take(offers[0]));
  }

  /** @param {object} want a request that brings another scenario */
  open(want) {
    this.request(want, () => {
      this.history.address = this.query;
      this.shown = { query: this.query, draft: draftOf(this.problem), sound: true };
      this.enter(this.shown);
    });
  }

  /** @param {number} way -1 for Undo, 1 for Redo */
  travel(way) {
    if (this.deferred.length || this.requesting) return void this.deferred.push(() => this.travel(way));
    this.commit();
    this.record();
    if (!this.history.reaches(way)) return;
    this.history.move(way);
    this.shown = undefined;
    this.showDraft();
  }

  /** @param {() => void} act what must not happen while the stage is behind the boxes */
  whenSettled(act) {
    this.commit();
    this.deferred.push(act);
    this.catchUp();
  }

  // What the stage does

  /**
   * What a slider has moved shows in its cell.
   * @param {Problem} problem
   * @param {boolean} sameShape
   * @param {boolean} dragging
   */
  follow(problem, sameShape, dragging) {
    const before = this.problem;
    this.problem = problem;
    if (!sameShape || (this.onReply && !dragging) || isAlike(before, problem)) return;
    if (!this.moved) this.commit();
    this.moved = true;
    followed(this.draft, before, problem);
    this.boxes.reread();
  }

  /**
   * Makes a state of a moved slider, or of a change in what is seen or asked.
   * @param {unknown} [gesture] steps with the same one, such as the keys on one slider, make one state
   */
  rest(gesture) {
    const { sent } = this.visit.wire;
    if (this.settled && sent && !sent.answered) return; // the reply may change the link again
    if (this.settled) this.record(gesture);
    else if (this.moved) this.commit();
    if (this.moved) this.state.draft = structuredClone(this.draft); // a slider that ends where it began makes no state
    this.moved = false;
  }

  /** @param {unknown} [gesture] */
  record(gesture) {
    if (!this.settled || this.query === this.state.query) return;
    const sound = this.state.sound && (this.moved || !this.changed);
    // Counts no longer hold once a slider has moved, and hold again after Reset.
    const countsComeOrGo = sound && (this.problem.form === "counts") !== (this.draft.kind === "counts");
    if (countsComeOrGo) this.draft = draftOf(this.problem);
    const again = Boolean(gesture) && gesture === this.gesture && this.state === this.recorded;
    this.history.address = this.query;
    this.recorded = { query: this.query, draft: structuredClone(this.draft), sound };
    this.history.push(this.recorded, again);
    this.gesture = gesture;
    if (sound) this.shown = this.state;
    if (countsComeOrGo) this.boxes.render();
    this.catchUp();
  }

  // Requests

  showDraft() {
    this.draft = structuredClone(this.state.draft);
    this.moved = false;
    this.boxes.render();
    this.catchUp();
  }

  catchUp() {
    while (this.settled && this.deferred.length) this.deferred.shift()?.();
    this.boxes.tell();
    if (this.onReply || this.settled) return;
    const { state } = this;
    this.ask(
      (verdict) => this.checked(state, verdict),
      () => {
        const query = queryOf([...this.parameters(state.query, false), ...this.parameters(this.visit.query, true)]);
        return state.sound ? { want: "show", query } : { want: "draft", query, draft: state.draft };
      },
    );
  }

  /**
   * @param {object} want
   * @param {(verdict: Verdict) => void} onSuccess
   */
  request(want, onSuccess) {
    this.whenSettled(() => {
      this.requesting = true;
      this.boxes.notify("");
      const onReply = (/** @type {Verdict} */ verdict) => {
        this.requesting = false;
        this.commit();
        if (verdict.state === "sound") onSuccess(verdict);
      };
      this.ask(onReply, () => ({ draft: this.state.draft, ...want }));
    });
  }

  /**
   * @param {(verdict: Verdict) => void} onReply
   * @param {() => object} compose called when the request's turn comes
   */
  ask(onReply, compose) {
    this.onReply = onReply;
    this.visit.ask(() => {
      this.asked = true;
      return compose();
    });
  }

  /** @param {string} message the notice that came in place of a verdict */
  refused(message) {
    this.replied({ state: "faulty", message, cells: [], offers: [] });
  }

  /** @param {Verdict} verdict */
  replied(verdict) {
    this.asked = false;
    this.onReply?.(verdict);
    this.onReply = undefined;
    this.catchUp();
  }

  /**
   * @param {State} state
   * @param {Verdict} verdict
   */
  checked(state, verdict) {
    const drafts = state === this.state ? [state.draft, this.draft] : [state.draft];
    const sent = priorsOf(state.draft);
    for (const draft of drafts.filter((one) => isAlike(priorsOf(one), sent))) {
      for (const [row, prior] of verdict.priors?.entries() ?? []) draft.hypotheses[row].prior = prior;
    }
    if (!state.sound) {
      state.verdict = { ...verdict, offers: growingFrom(verdict.offers, state.query) };
      state.sound = verdict.state === "sound";
      const names = namedParts(state.draft).map((/** @type {{name: string}} */ { name }) =>
        name.trim().replace(/\s+/g, " "),
      );
      for (const draft of state.sound ? drafts : []) {
        for (const [place, part] of namedParts(draft).entries()) part.was = names[place];
      }
    }
    state.query = this.query;
    this.history.address = this.query;
    this.shown = state;
    this.history.save();
    if (verdict.state === "sound") this.boxes.notify("");
    this.boxes.reread();
  }
}
