// The states that Undo and Redo move between. Each tab keeps its own, so they outlive a reload.
import { recall, remember } from "./storage.js";

const MOST_STATES = 200;

/** @template {object} State */
export class EditHistory {
  /** @type {(State & {id?: string})[]} */
  states = [];
  place = -1;
  address = ""; // the query on show when it was last saved, which may lag behind the current state

  /**
   * @param {string} name in the browser's storage. With none, it is not stored.
   * @param {boolean} [lasting] whether it outlives the tab. A new tab then starts from what earlier tabs left.
   */
  constructor(name, lasting = false) {
    this.name = name;
    this.lasting = lasting;
    const own = recall("sessionStorage", name);
    const left = !own && lasting ? recall("localStorage", name) : undefined;
    this.inherited = Boolean(left);
    Object.assign(this, own ?? left);
    for (const state of this.states) state.id ??= newStateId();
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
    const named = Object.assign(state, { id: instead ? this.current.id : newStateId() });
    this.states = [...this.states.slice(0, instead ? this.place : this.place + 1), named].slice(-MOST_STATES);
    this.place = this.states.length - 1;
    this.save();
  }

  /** Changes the current state, and leaves those that Redo leads to. @param {Partial<State>} changes */
  amend(changes) {
    Object.assign(this.current, changes);
    this.save();
  }

  // In the storage that all tabs share, the states of other tabs stay, before this tab's.
  save() {
    if (!this.name) return;
    this.store("sessionStorage", this.states, this.place);
    if (!this.lasting) return;
    const own = new Set(this.states.map(({ id }) => id));
    /** @type {typeof this.states} */
    const shared = recall("localStorage", this.name)?.states ?? [];
    const others = shared.filter(({ id }) => !own.has(id));
    this.store("localStorage", [...others, ...this.states], others.length + this.place);
  }

  /**
   * If they do not all fit, it keeps those nearest the current one.
   * @param {"sessionStorage" | "localStorage"} storage
   * @param {State[]} states
   * @param {number} place
   */
  store(storage, states, place) {
    for (let reach = MOST_STATES; reach >= 1; reach >>= 1) {
      const first = Math.max(0, place - reach + 1);
      const kept = { states: states.slice(first, place + reach), place: place - first, address: this.address };
      if (remember(storage, this.name, kept)) return;
    }
  }
}

const newStateId = () => Math.random().toString(36).slice(2);
