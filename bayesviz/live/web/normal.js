// The standard normal distribution, to about twelve significant digits in either tail.

const NORMAL_TAIL = 3;
const NORMAL_TERMS = 40;

/**
 * The share of the curve below `z`: by a power series in the middle, and by a continued fraction in the tails.
 * @param {number} z
 * @returns {number}
 */
export function normalCdf(z) {
  if (z > NORMAL_TAIL) return 1 - normalCdf(-z);
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  let nested = 0;
  if (z < -NORMAL_TAIL) {
    for (let n = NORMAL_TERMS; n > 0; n--) nested = n / (nested - z);
    return density / (nested - z);
  }
  for (let n = NORMAL_TERMS; n >= 0; n--) nested = 1 + (nested * z * z) / (2 * n + 3);
  return 0.5 + density * z * nested;
}
