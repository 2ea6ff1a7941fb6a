// The twin of tosses.py.
import { whole } from "../../../live/web/exact.js";

/**
 * @param {number} seed
 * @param {number} rate
 * @param {number} tosses
 */
export function seededHeads(seed, rate, tosses) {
  const modulus = 2 ** 31 - 1;
  let [state, heads] = [(seed * seed * 7919 + 104729) % modulus, 0];
  for (let done = 0; done < tosses; done++) {
    state = (state * 48271) % modulus;
    if (state < rate * modulus) heads++;
  }
  return whole(heads);
}
