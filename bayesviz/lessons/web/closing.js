// A lesson's closing questions. Answers are kept with the progress and not among the stage's inputs, so that no link
// or offline page can carry them.
import { isSettled, noteAnswer, ProgressWidget, progress } from "./course-progress.js";

export class Closing extends ProgressWidget {
  /** The questions whose hint has been asked for. @type {Set<string>} */
  hinted = new Set();

  /**
   * @param {HTMLElement} node
   * @param {{ lesson: string }} settings
   * @param {any} stage
   */
  constructor(node, { lesson }, stage) {
    super(node, stage);
    this.lesson = lesson;
    node.addEventListener("submit", (event) => {
      event.preventDefault();
      const form = /** @type {HTMLFormElement} */ (event.target);
      const box = /** @type {HTMLInputElement} */ (form.querySelector("input"));
      this.mark(form.dataset.question ?? "", box.value, [box]);
    });
  }

  draw() {
    const { answers, done } = progress();
    for (const form of this.all("form")) {
      const question = form.dataset.question ?? "";
      const answer = answers[question];
      const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (form.querySelector(name));
      form.dataset.outcome = answer?.outcome ?? "";
      write(part(".verdict"), answer?.verdict);
      write(part(".worked"), answer?.worked);
      part(".hint").hidden = isSettled(answer) || !this.hinted.has(question);
      part(".helps").hidden = isSettled(answer);
      const box = form.querySelector("input");
      if (box) {
        const text = this.stage.typed.textIn(`closing ${question}`) ?? answer?.text ?? "";
        if (box.value !== text) box.value = text;
        box.setAttribute("aria-invalid", `${answer?.outcome === "wrong"}`);
      }
      for (const choice of form.querySelectorAll(".answering [type=button]")) {
        choice.setAttribute("aria-pressed", `${choice.textContent === answer?.text}`);
      }
    }
    this.all(".lesson-done")[0].hidden = !done.includes(this.lesson);
  }

  begin() {
    this.node.scrollIntoView();
    this.all("h2")[0].focus({ preventScroll: true });
  }

  /** @param {string} question */
  hint(question) {
    this.hinted.add(question);
    this.draw();
  }

  /**
   * @param {string} question
   * @param {string} text
   * @param {Element[]} [boxes] that hold the text
   */
  mark(question, text, boxes) {
    this.stage.visit.ask({ want: "mark", question, text }, boxes);
  }

  /** @param {string} question */
  show(question) {
    this.stage.visit.ask({ want: "show", question });
  }

  /**
   * @param {string} question
   * @param {import("./course-progress.js").Answer} answer
   */
  marked(question, answer) {
    const questions = this.all("form").map((form) => form.dataset.question ?? "");
    const [told] = this.all(`[data-question="${question}"] .told-back`);
    // The working stays once it is known, whatever is tried after it.
    const worked = answer.worked || (progress().answers[question]?.worked ?? "");
    noteAnswer(this.lesson, questions, question, { ...answer, worked });
    // Next comes into sight with the last answer, if there is room for both.
    if (worked && question === questions.at(-1)) this.node.nextElementSibling?.scrollIntoView({ block: "nearest" });
    told.scrollIntoView({ block: "nearest" });
  }
}

/**
 * Text that has not changed is left alone, so that a screen reader does not read it again.
 * @param {Element | null} node
 * @param {string} [text]
 */
function write(node, text = "") {
  if (node && node.textContent !== text) node.textContent = text;
}
