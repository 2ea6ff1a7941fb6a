// The states that Undo and Redo move between. The tab keeps them, so they outlive a reload.
import { recall, remember } from "./storage.js";

const HISTORY_KEY = "bayesviz editor 1";
const MOST_STATES = 200;

/** @template State */
export class EditHistory {
  /** @type {State[]} */
  states = [];
  place = -1;

  constructor() {
    Object.assign(this, recall("sessionStorage", HISTORY_KEY));
  }

  get current() {
    return this.states[this.place];
  }

  /** @param {number} way -1 for Undo, 1 for Redo */
  reaches(way) {
    return this.place + way in this.states;
  }

  /** @param {number} way */
  move(way) {
    this.place += way;
    this.save();
  }

  /**
   * @param {State} state
   * @param {boolean} [instead] of the current one
   */
  push(state, instead = false) {
    this.states = [...this.states.slice(0, instead ? this.place : this.place + 1), state].slice(-MOST_STATES);
    this.place = this.states.length - 1;
    this.save();
  }

  // If they do not all fit in the storage, it keeps those nearest the current one.
  save() {
    for (let reach = MOST_STATES; reach >= 1; reach >>= 1) {
      const first = Math.max(0, this.place - reach + 1);
      const kept = { states: this.states.slice(first, this.place + reach), place: this.place - first };
      if (remember("sessionStorage", HISTORY_KEY, kept)) return;
    }
  }
}
