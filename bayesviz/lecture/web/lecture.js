// Runs the lecture page: it sends the edits, keeps the draft, and moves from slide to slide.
import { whole } from "../../live/web/exact.js";
import { base64Of, saveOffline } from "../../stage/web/exports.js";
import { UndoButtons } from "../../stage/web/link-history.js";
import { postJson } from "../../stage/web/posting.js";
import { showProgress } from "../../stage/web/working.js";
import { isDraft, keepDraft } from "./drafts.js";
import { openingsOf } from "./openings.js";
import { saveToPrint } from "./printing.js";
import { dropWaitingSlides, waitingSlides } from "./waiting-slides.js";

/** @type {Record<string, number | undefined>} */
const WAYS = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };
const RENEWAL_MS = 20000;
const NOT_STORED = "This browser would not store the draft. Export the lecture file before you close the tab.";

export class Lecture {
  listening = new AbortController();
  /** @type {(import("./openings.js").SlideLink | null)[]} */
  slides = [];
  renewal = 0;
  fetchingFrom = 0;

  /**
   * @param {HTMLElement} _node
   * @param {unknown} _settings
   * @param {any} stage
   */
  constructor(_node, _settings, stage) {
    this.stage = stage;
    const { signal } = this.listening;
    addEventListener("keydown", (event) => this.pressKey(event), { signal });
    stage.addEventListener("rest", () => stage.script && stage.inputs.giving && this.fetchAhead(), { signal });
  }

  /** @param {unknown} _replay @param {{ slides: Lecture["slides"] }} settings */
  refresh(_replay, { slides }) {
    this.slides = slides;
  }

  remove() {
    this.listening.abort();
    clearInterval(this.renewal);
  }

  // Presenting

  /** @param {number} number */
  present(number) {
    this.stage.set({ giving: true, at: whole(number) });
  }

  /** @param {number} way */
  move(way) {
    this.stage.set({ at: whole(Math.min(Math.max(Number(this.stage.inputs.at) + way, 1), this.slides.length)) });
  }

  /** A slide's own stage takes the keys first. @param {KeyboardEvent} event */
  pressKey(event) {
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.repeat;
    const typing = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    if (!this.stage.inputs.giving || event.defaultPrevented || modified || typing) return;
    if (event.key === "Escape") return this.stage.set({ giving: false });
    const way = WAYS[event.key];
    if (!way) return;
    event.preventDefault();
    this.move(way);
  }

  /** Every slide, the next one first, so that none is waited for and a lost connection stops nothing. */
  async fetchAhead() {
    const at = Number(this.stage.inputs.at);
    if (this.fetchingFrom === at) return;
    this.fetchingFrom = at;
    for (const link of [...this.slides.slice(at - 1), ...this.slides.slice(0, at - 1).reverse()]) {
      if (this.fetchingFrom !== at) return;
      if (link) await openingsOf(this.stage).of(link);
    }
  }

  // Editing

  /** @param {object} request @param {string} [text] */
  edit(request, text) {
    const { visit } = this.stage;
    let before = "";
    visit.ask(() => {
      before = visit.params.s ?? "";
      return { text, ...request };
    });
    visit.wire.whenAnswered(() => {
      if (visit.refused) return;
      this.keepDraft("file" in request ? "" : before);
      if ("opened" in request) this.focusSource()?.select();
    });
  }

  /** @param {string} before */
  keepDraft(before) {
    const { visit, script } = this.stage;
    const draft = { title: script.title, packed: visit.params.s, time: Date.now() };
    if (draft.packed && !keepDraft(before, draft)) this.stage.set({ notice: NOT_STORED });
  }

  /** @param {number} number of the slide whose text is opened or put away */
  toggle(number) {
    this.stage.set({ edited: whole(Number(this.stage.inputs.edited) === number ? 0 : number) });
    this.focusSource();
  }

  /** @returns {HTMLTextAreaElement | undefined} */
  focusSource() {
    const box = this.stage.page.kept.get(`source ${Number(this.stage.inputs.edited)}`);
    box?.focus();
    return box;
  }

  /** @param {string} query */
  start(query) {
    this.stage.set({ dialog: "" });
    this.stage.visit.open(query);
  }

  /** @param {number} limit in bytes @param {File} [file] */
  async upload(limit, file) {
    this.stage.set({ dialog: "" });
    if (file)
      this.edit({ want: "open", size: file.size, file: file.size > limit ? "" : base64Of(await file.arrayBuffer()) });
  }

  // Handing out

  /** A server that has restarted gets the lecture again. @param {string} route */
  keep(route) {
    const request = { want: "keep", query: this.stage.visit.query, have: "none" };
    clearInterval(this.renewal);
    this.renewal = setInterval(() => postJson(route, request), RENEWAL_MS);
    return postJson(route, request, RENEWAL_MS);
  }

  /** @param {"offline" | "handout" | "steps"} kind */
  async save(kind) {
    const { stage } = this;
    stage.set({ dialog: "" });
    await new Promise((resume) => stage.visit.wire.whenAnswered(resume));
    showProgress(stage.root, "Drawing the slides…");
    if (kind !== "offline") await saveToPrint(stage, this.slides, kind);
    else
      saveOffline(stage, {
        ...(await openingsOf(stage).toSave(this.slides.flatMap((link) => link ?? []))),
        at: whole(1),
      });
    showProgress(stage.root);
  }
}

/** Undo and Redo. A bare page opens the latest lecture, which takes the slides that were added from other pages. */
export class LectureUndo extends UndoButtons {
  /**
   * @param {HTMLElement} node
   * @param {{ parameters: string[], stored: string }} settings
   * @param {any} stage
   */
  constructor(node, settings, stage) {
    super(node, settings, stage);
    const { history } = this;
    const latest = history.states.current?.query ?? "";
    const isBare = !Object.keys(stage.visit.params).length;
    const isLatest = history.workIn(latest) === history.workIn(stage.visit.query);
    if (isBare && !isLatest && stage.visit.linked) history.travel(0, true);
    stage.typed.storage = "localStorage";
    if (stage.visit.linked) stage.typed.recover(isBare ? latest : location.search);
    const take = () => this.takeWaitingSlides();
    if (isBare || isLatest) queueMicrotask(take);
    for (const type of ["focus", "pageshow"]) addEventListener(type, take, { signal: this.listening.signal });
    node.addEventListener("click", () => this.followWithDraft(), { capture: true });
  }

  get lecture() {
    return this.stage.page.kept.get("lecture").helper;
  }

  followWithDraft() {
    const { visit } = this.stage;
    const before = visit.params.s;
    if (isDraft(before)) setTimeout(() => visit.wire.whenAnswered(() => this.lecture.keepDraft(before)));
  }

  takeWaitingSlides() {
    const waiting = waitingSlides();
    if (!waiting.length || this.taking || this.stage.inputs.giving || this.stage.inputs.reading) return;
    this.taking = true;
    this.lecture.edit({ want: "add" }, waiting.join("\n---\n"));
    this.stage.visit.wire.whenAnswered(() => {
      if (!this.stage.visit.refused) dropWaitingSlides(waiting.length);
      this.taking = false;
    });
  }
}
