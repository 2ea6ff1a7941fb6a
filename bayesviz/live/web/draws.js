// The twin of draws.py.
import { whole } from "./exact.js";

const MODULUS = 2 ** 31 - 1;
const MOST_DOTS = 10000;
const MOST_KEPT_PATHS = 16;

let latestRun = { seed: -1, numbers: new Float64Array(0) };
/** A drag leaves most dots where they are. The least lately used path is first. @type {Map<string, string>} */
const dotPaths = new Map();

/**
 * At least this many numbers between 0 and 1.
 * @param {number} seed
 * @param {number} count
 */
export function seededNumbers(seed, count) {
  if (latestRun.seed !== seed || latestRun.numbers.length < count) {
    let state = (seed * seed * 7919 + 104729) % MODULUS;
    const next = () => {
      state = (state * 48271) % MODULUS;
      return state / MODULUS;
    };
    latestRun = { seed, numbers: Float64Array.from({ length: count }, next) };
  }
  return latestRun.numbers;
}

/**
 * @param {number[]} box the seed, the number of points, and the box's left, right and top
 * @param {(place: number, across: number, up: number) => void} visit
 */
function visitWithin([seed, points, left, right, top], visit) {
  const numbers = seededNumbers(seed, 2 * points);
  for (let place = 0; place < points; place++) {
    const across = numbers[2 * place];
    if (numbers[2 * place + 1] < top && left <= across && across < right) visit(place, across, numbers[2 * place + 1]);
  }
}

/** @param {number[]} given */
function dotsWithin(given) {
  const [x, y, side, size, falling, fallen] = given.slice(5);
  const hundredths = (/** @type {number} */ value) => Math.round(value * 100) / 100;
  /** @type {string[]} */
  const dots = [];
  visitWithin(given, (place, across, up) => {
    const [middle, down] = [x + side * across, y + side * (1 - up) * (place >= falling ? fallen : 1)];
    dots.push(`M${hundredths(middle - size / 2)},${hundredths(down)}H${hundredths(middle + size / 2)}`);
  });
  return `M0,0${dots.slice(-MOST_DOTS).join("")}`;
}

export const DRAW_OPERATIONS = {
  /** @param {unknown[]} given */
  count_within(...given) {
    let count = 0;
    visitWithin(given.map(Number), () => count++);
    return whole(count);
  },

  /** @param {unknown[]} given */
  dots_within(...given) {
    const key = given.map(Number).join();
    const path = dotPaths.get(key) ?? dotsWithin(given.map(Number));
    dotPaths.delete(key);
    dotPaths.set(key, path);
    if (dotPaths.size > MOST_KEPT_PATHS) dotPaths.delete([...dotPaths.keys()][0]);
    return path;
  },
};
