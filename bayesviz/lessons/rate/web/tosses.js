// The twin of tosses.py.
import { seededNumbers } from "../../../live/web/draws.js";
import { whole } from "../../../live/web/exact.js";

/**
 * @param {number} seed
 * @param {number} rate
 * @param {number} tosses
 */
export function seededHeads(seed, rate, tosses) {
  const numbers = seededNumbers(+seed, +tosses).subarray(0, +tosses);
  return whole(numbers.filter((number) => number < +rate).length);
}
