// The order in which the visitor set the numbers. A typed one is read by Python, so it arrives late.
import { compare } from "../../live/web/exact.js";

/** @typedef {Map<string, () => void>} LaterMoves */

export class Moves {
  /** The value that each slider was last given, oldest first. @type {Map<string, unknown>} */
  given = new Map();
  /** For each request on its way, how to repeat the moves made since. @type {Set<LaterMoves>} */
  pending = new Set();
  repeating = false;

  /**
   * @param {string} dial
   * @param {unknown} to
   * @param {() => void} repeat
   */
  slid(dial, to, repeat) {
    this.given.delete(dial);
    this.given.set(dial, to);
    this.note(dial, repeat);
  }

  /**
   * @param {string} key A later move with the same key replaces this one.
   * @param {() => void} repeat
   */
  note(key, repeat) {
    if (this.repeating) return;
    for (const later of this.pending) {
      later.delete(key);
      later.set(key, repeat);
    }
  }

  /**
   * The sliders that still stand where the visitor put them, newest first.
   * @param {Record<string, unknown>} inputs
   */
  standing(inputs) {
    const stands = [...this.given].filter(([dial, to]) => dial in inputs && compare(inputs[dial], to) === 0);
    return stands.map(([dial]) => dial).reverse();
  }

  /** Marks this moment. The function that it returns runs `act` as if it had happened then. */
  mark() {
    /** @type {LaterMoves} */
    const later = new Map();
    this.pending.add(later);
    return (/** @type {() => void} */ act) => {
      this.pending.delete(later);
      this.repeating = true;
      try {
        act();
        for (const repeat of later.values()) repeat();
      } finally {
        this.repeating = false;
      }
    };
  }
}
