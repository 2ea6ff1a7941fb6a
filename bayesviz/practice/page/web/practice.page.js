// What the practice page adds to the stage: it stores the student's progress, and sends it with each request.
import "every-lesson";
import "./practice.css";
import { download } from "../../../stage/web/exports.js";
import { Page } from "../../../stage/web/page.js";
import { WIDGETS } from "../../../stage/web/stage.js";
import { recallText, rememberText } from "../../../stage/web/storage.js";

const NOTE_AFTER_MS = 1500;
const STUDENT_KEY = "bayesviz student";
const PROGRESS_KEY = "bayesviz practice";
/** @type {Record<string, "sessionStorage" | "localStorage">} */
const PROGRESS_STORES = { tab: "sessionStorage", device: "localStorage" };

// It makes one student's hand-in codes differ from another's.
const STUDENT = recallText("localStorage", STUDENT_KEY) ?? Math.random().toString(36).slice(2);

class Practice {
  /**
   * @param {HTMLElement} node
   * @param {unknown} _settings
   * @param {any} stage
   */
  constructor(node, _settings, stage) {
    this.node = node;
    this.stage = stage;
    /** @type {Record<string, string>} What the browser would not store, which then lasts until a reload. */
    this.unstored = {};
    node.addEventListener("submit", (event) => {
      event.preventDefault();
      this.send("check");
    });
    node.addEventListener("input", ({ target }) => {
      const box = /** @type {HTMLInputElement} */ (target);
      if (!box.closest("[data-part]")) return;
      if (box.type === "radio") stage.set({ [box.name]: box.value });
      // The device keeps an answer that is never checked, so that it outlasts the tab.
      clearTimeout(this.noting);
      this.noting = setTimeout(() => this.ask({ want: "note", answers: this.answers }), NOTE_AFTER_MS);
    });
    // By the second click of a double click, the button may belong to the next question.
    node.addEventListener("click", (event) => {
      if (event.detail < 2 || !(/** @type {Element} */ (event.target).closest(".actions button, .results button")))
        return;
      event.stopPropagation();
    });
  }

  refresh() {}

  remove() {
    clearTimeout(this.noting);
  }

  get answers() {
    return Array.from(this.node.querySelectorAll("[data-part]"), (part) => {
      const box = /** @type {HTMLInputElement | null} */ (part.querySelector("input:not([type]), input:checked"));
      return box?.value ?? "";
    });
  }

  /** In a lecture, no answer from an earlier showing may come up. */
  get isSlide() {
    return this.stage.inputs.slide;
  }

  get progress() {
    const stored = (/** @type {string} */ name) =>
      this.isSlide ? null : recallText(PROGRESS_STORES[name], PROGRESS_KEY);
    const read = (/** @type {string} */ name) => this.unstored[name] ?? stored(name);
    return { tab: read("tab"), device: read("device") };
  }

  /**
   * @param {string} tab
   * @param {string} device
   */
  keep(tab, device) {
    rememberText("localStorage", STUDENT_KEY, STUDENT);
    for (const [name, text] of Object.entries({ tab, device })) {
      if (this.isSlide || !rememberText(PROGRESS_STORES[name], PROGRESS_KEY, text)) this.unstored[name] = text;
    }
  }

  /**
   * The page is read now, as the student saw it. The progress is read when the request's turn comes.
   * @param {object} request
   * @param {Element[]} [boxes] whose text is in the request
   */
  ask(request, boxes) {
    const { visit } = this.stage;
    const { query } = visit;
    visit.ask(() => ({ ...request, query, ...this.progress, student: STUDENT }), boxes);
  }

  /** @param {string} unnamed What the address leaves open: the "latest" question, or the "place" in a set. */
  resume(unnamed) {
    if (Object.values(this.progress).some(Boolean)) this.ask({ want: "resume", value: unnamed });
  }

  /**
   * @param {string} want
   * @param {string} [value]
   */
  send(want, value) {
    clearTimeout(this.noting);
    this.ask({ want, value, answers: this.answers }, [...this.node.querySelectorAll("[data-part] input:not([type])")]);
  }

  /** @param {string} handout A tab of the teacher's dialog. */
  choose(handout) {
    this.stage.set({ handout, dialog: "teachers", preview: "", warning: "", trouble: "" });
    this.handOut("preview");
  }

  /**
   * @param {string} key Of a box in the teacher's dialog.
   * @param {string} text
   */
  fill(key, text) {
    this.stage.set({ [key]: text });
    this.ask({ want: "preview", handout: this.stage.inputs.handout, boxes: { [key]: text } });
  }

  /** @param {string} want */
  countCodes(want) {
    this.ask({ want, text: this.stage.page.kept.get("codes").value });
  }

  /** @param {Parameters<Page["element"]>[0]} tables */
  showCodes(tables) {
    const { node, refresh } = new Page().element(tables);
    refresh(this.stage.replay());
    this.stage.page.kept.get("handed in").replaceChildren(node);
  }

  /** @param {string} want */
  handOut(want) {
    this.ask({ want, handout: this.stage.inputs.handout, answers: this.answers });
  }

  /**
   * @param {string} name
   * @param {string} ending
   * @param {string} base64
   */
  save(name, ending, base64) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    download(this.stage, ending, bytes, name);
  }

  /**
   * Puts the keyboard where the next act starts, and the response where it is seen and heard.
   * @param {string} key
   */
  attend(key) {
    const { kept } = this.stage.page;
    kept.get(key)?.focus({ preventScroll: true });
    if (key === "heading") return this.node.scrollIntoView({ block: "start" });
    const said = kept.get("said");
    said.replaceChildren(...said.childNodes);
    said.scrollIntoView({ block: "nearest" });
  }
}

/** An element whose content a script puts in, and a new page leaves. */
class Filled {
  refresh() {}
}

Object.assign(WIDGETS, { practice: Practice, filled: Filled });
