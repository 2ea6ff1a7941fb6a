// What /proportion adds to the stage: a button that moves a slider along by itself.
import "../../web/lesson.page.js";
import "./rate.operations.js";
import "./proportion.css";
import { WIDGETS } from "../../../stage/web/stage.js";

const FIRST_PAUSE_MS = 500;
const LEAST_PAUSE_MS = 70;

class Player {
  /**
   * @param {HTMLElement} button
   * @param {{ dial: string }} settings
   * @param {import("../../../stage/web/stage.js").Stage} stage
   */
  constructor(button, { dial }, stage) {
    this.button = button;
    this.dial = dial;
    this.stage = stage;
    this.timer = 0;
    button.textContent = "Play";
    button.onclick = () => (this.timer ? this.remove() : this.play());
    // Playing counts as one long drag, which any other click or key must end first.
    this.interrupt = (/** @type {Event} */ event) => event.target === button || this.remove();
  }

  get value() {
    return this.stage.replay().fill(this.stage.script.dials[this.dial].value);
  }

  get next() {
    return this.stage.scaleOf(this.dial).beside(this.value, 1);
  }

  play() {
    if (+this.next === +this.value) this.stage.turn(this.dial, this.stage.scaleOf(this.dial).valueAt(0));
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, this.interrupt, true);
    this.button.textContent = "Pause";
    this.advance(FIRST_PAUSE_MS);
  }

  /** @param {number} pause */
  advance(pause) {
    if (!this.button.isConnected || +this.next === +this.value) return this.remove();
    this.stage.drag(this.dial, this.next);
    this.timer = setTimeout(() => this.advance(Math.max(pause * 0.93, LEAST_PAUSE_MS)), pause);
  }

  refresh() {}

  remove() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = 0;
    for (const type of ["pointerdown", "keydown"]) removeEventListener(type, this.interrupt, true);
    this.button.textContent = "Play";
    this.stage.release();
  }
}

Object.assign(WIDGETS, { player: Player });
