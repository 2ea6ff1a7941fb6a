// The ticks, the count and the link to continue, in the map and the menu that course.py and front.py lay out.
import { addressOf } from "../../stage/web/address.js";
import { canUndo, clearProgress, ProgressWidget, progress, undoClearing } from "./course-progress.js";

/** @typedef {[path: string, title: string, address: string]} Lesson */

export class ProgressMarks extends ProgressWidget {
  /**
   * @param {HTMLElement} node
   * @param {{ lessons: Lesson[] }} settings
   * @param {any} stage
   */
  constructor(node, { lessons }, stage) {
    super(node, stage);
    this.lessons = lessons;
    // On the front page a link to the finish only scrolls, whatever query the address has.
    node.addEventListener("click", (event) => {
      const finish = stage.root.querySelector("#finish");
      if (!finish || /** @type {Element} */ (event.target).closest("a")?.hash !== "#finish") return;
      event.preventDefault();
      stage.set({ dialog: "" });
      arriveAt(finish);
    });
    // The page is built after the browser has looked for the place that the address names.
    if (location.hash === "#finish") requestAnimationFrame(() => arriveAt(node.querySelector("#finish")));
  }

  draw() {
    const { done, latest } = progress();
    const left = this.lessons.filter(([path]) => !done.includes(path));
    const reached = this.lessons.findIndex(([path]) => path === latest);
    const [, title, address] = left.find((lesson) => this.lessons.indexOf(lesson) >= reached) ?? left[0] ?? [];
    const states = [left.length ? (latest ? "begun" : "fresh") : "finished", canUndo() && "cleared"];
    /** @type {Record<string, unknown>} */
    const blanks = { title, done: this.lessons.length - left.length, all: this.lessons.length };
    for (const tick of this.all("[data-done]")) tick.hidden = !done.includes(tick.dataset.done ?? "");
    for (const link of this.all("[data-continues]")) link.setAttribute("href", addressOf(address ?? ""));
    for (const part of this.all("[data-while]")) {
      part.hidden = !part.dataset.while?.split(" ").some((state) => states.includes(state));
    }
    for (const part of this.all("[data-says]")) {
      part.textContent = part.dataset.says?.replace(/\{(\w+)\}/g, (_, name) => `${blanks[name] ?? ""}`) ?? "";
    }
  }

  clear() {
    clearProgress();
    this.all("[data-while=cleared]")[0].focus();
  }

  undo() {
    undoClearing();
    this.all("#finish")[0].focus({ preventScroll: true });
  }
}

/** @param {HTMLElement | null} place */
function arriveAt(place) {
  place?.scrollIntoView();
  place?.focus({ preventScroll: true });
}
