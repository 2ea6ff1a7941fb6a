// How far a walk-through may stand once its problem has another shape, and so another number of steps.

/**
 * The last step gives the answer, so a walk-through that was short of it stays short of it.
 * @param {number} step The one on show, from 1, or 0 outside a walk-through.
 * @param {number} before How many steps there were.
 * @param {number} after How many there are now.
 */
export function furthestStep(step, before, after) {
  return step < before ? Math.max(after - 1, 1) : after;
}
