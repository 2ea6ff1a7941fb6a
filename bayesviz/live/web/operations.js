// The twins of the operations in live.py. Nothing here knows of Bayes.
import { Exact, ZERO, compare, isExact, lcm, whole } from "./exact.js";
import { DRAW_OPERATIONS } from "./draws.js";
import { breadth, clip } from "./measure.js";
import { normalCdf } from "./normal.js";

const exactPair = (a, b) => isExact(a) && isExact(b);
const naturalLog = (value) => (compare(value, ZERO) <= 0 ? -Infinity : isExact(value) ? value.log() : Math.log(value));
const tenTo = (power) => (power < 0 ? new Exact(1n, 10n ** BigInt(-power)) : new Exact(10n ** BigInt(+power)));
const wholePart = (value) => (isExact(value) ? value.floor() : whole(Math.floor(value)));
const RAISED = Object.fromEntries([..."-0123456789"].map((digit, place) => [digit, "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"[place]]));

export const OPERATIONS = {
  add: (a, b) => (exactPair(a, b) ? Exact.of(a.above * b.below + b.above * a.below, a.below * b.below) : +a + +b),
  subtract: (a, b) => (exactPair(a, b) ? Exact.of(a.above * b.below - b.above * a.below, a.below * b.below) : a - b),
  multiply: (a, b) => (exactPair(a, b) ? Exact.of(a.above * b.above, a.below * b.below) : a * b),
  share(a, b) {
    if (exactPair(a, b)) return b.above ? Exact.of(a.above * b.below, a.below * b.above) : ZERO;
    return +b ? a / b : ZERO;
  },
  less: (a, b) => compare(a, b) < 0,
  at_most: (a, b) => compare(a, b) <= 0,
  same: (a, b) => (isExact(a) || isExact(b) ? compare(a, b) === 0 : a === b),
  length: (text) => whole([...text].length),
  has_word: (words, word) => words.split(" ").includes(word),
  minimum: (...values) => values.reduce((least, value) => (compare(value, least) < 0 ? value : least)),
  maximum: (...values) => values.reduce((most, value) => (compare(value, most) > 0 ? value : most)),
  floor: wholePart,
  real: (value) => +value,
  sqrt: (value) => Math.sqrt(Math.max(value, 0)),
  log: naturalLog,
  normal_cdf: (z) => normalCdf(+z),
  exp: (value) => Math.exp(Math.min(value, 700)),
  ten: tenTo,
  float_power(product, factor, times) {
    for (let done = 0; done < +times; done++) product *= factor;
    return product;
  },
  scientific: (value) => (value ? value.toExponential(2) : "0.0"),
  magnitude(value) {
    if (compare(value, ZERO) <= 0) return ZERO;
    const guess = Math.round(naturalLog(value) / Math.LN10);
    return whole(compare(value, tenTo(guess)) >= 0 ? guess : guess - 1);
  },
  denominator: (...values) => new Exact(values.reduce((least, value) => lcm(least, value.below), 1n)),
  fixed(units, places) {
    const digits = String(wholePart(units).above).padStart(+places + 1, "0");
    const point = digits.length - places;
    return `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, "");
  },
  grouped: (value) => String(wholePart(value).above).replace(/\B(?=(\d{3})+$)/g, ","),
  raised: (value) => String(wholePart(value).above).replace(/./g, (digit) => RAISED[digit]),
  join(...parts) {
    let text = "";
    for (const part of parts) text += typeof part === "string" ? part : Math.round(part * 100) / 100;
    return text;
  },
  ...DRAW_OPERATIONS,
  breadth,
  clip,
};
