// The twins of the operations in beta_operations.py.
// The work is done on log odds, where every Beta is one smooth hump and a rate near 0 or 1 keeps its digits.

const TALLEST_DENSITY = 1e300;

/**
 * What Stirling's formula leaves out of the log of the gamma function.
 * @param {number} z
 * @returns {number}
 */
function stirlingError(z) {
  if (z < 10) return stirlingError(z + 1) + (z + 0.5) * Math.log1p(1 / z) - 1;
  const w = 1 / (z * z);
  return (1 / 12 - w * (1 / 360 - w * (1 / 1260 - w * (1 / 1680 - w / 1188)))) / z;
}

/** @param {number} rate */
const logOddsOf = (rate) => Math.log(rate) - Math.log1p(-rate);

/** @param {number} logOdds */
const logRateOf = (logOdds) => Math.min(logOdds, 0) - Math.log1p(Math.exp(-Math.abs(logOdds)));

/**
 * The incomplete beta function's continued fraction (DLMF 8.17.22), by Lentz's method.
 * @param {number} rate
 * @param {number} a
 * @param {number} b
 */
function betaFraction(rate, a, b) {
  let [value, above, below] = [1, 1, 0];
  for (let n = 1; n < 1e5; n++) {
    const m = n >> 1;
    const term = ((n % 2 ? -(a + m) * (a + b + m) : m * (b - m)) * rate) / ((a + n - 1) * (a + n));
    below = 1 / (1 + term * below || 1e-300);
    above = 1 + term / above || 1e-300;
    value *= above * below;
    if (n % 2 && Math.abs(above * below - 1) < 1e-14) break;
  }
  return value;
}

class BetaOnLogOdds {
  /**
   * @param {number} a
   * @param {number} b
   */
  constructor(a, b) {
    this.a = a;
    this.b = b;
    this.peak = Math.log(a / b);
    this.spread = Math.sqrt(1 / a + 1 / b);
    const errors = stirlingError(a + b) - stirlingError(a) - stirlingError(b);
    this.logHeight = errors - Math.log(this.spread * Math.sqrt(2 * Math.PI));
  }

  /** @param {number} at */
  logDensity(at) {
    const { a, b } = this;
    return this.logHeight + a * (logRateOf(at) + Math.log1p(b / a)) + b * (logRateOf(-at) + Math.log1p(a / b));
  }

  /**
   * The log of the area to the left. The fraction converges quickly only on the near side of the peak.
   * @param {number} at
   */
  logBelow(at) {
    const { a, b } = this;
    const log = this.logDensity(at);
    if (at < Math.log((a + 1) / (b + 1))) return log - Math.log(a * betaFraction(Math.exp(logRateOf(at)), a, b));
    return Math.log1p(-Math.exp(log) / (b * betaFraction(Math.exp(logRateOf(-at)), b, a)));
  }

  /**
   * Newton's method, which cannot go astray here because `logBelow` is concave.
   * @param {number} area
   */
  quantile(area) {
    let at = this.peak;
    for (let tries = 0; tries < 100; tries++) {
      const log = this.logBelow(at);
      const step = (log - Math.log(area)) * Math.exp(log - this.logDensity(at));
      at -= step;
      if (Math.abs(step) < 1e-6 * this.spread) break;
    }
    return at;
  }

  /**
   * The mean of a function, by the trapezium rule with steps that lengthen away from the peak.
   * @param {(at: number) => number} height
   */
  average(height) {
    const [unit, step] = [Math.min(this.spread, 1), this.spread > 0.3 ? 1 / 48 : 1 / 12];
    let total = 0;
    for (let u = -18; u <= 18; u += step) {
      const at = this.peak + unit * Math.sinh(u);
      const weight = Math.exp(this.logDensity(at)) * unit * Math.cosh(u) * step;
      if (weight > 1e-16) total += weight * height(at);
    }
    return total;
  }
}

/** The arguments may be exact fractions. @type {Record<string, (...values: number[]) => number>} */
export const BETA_OPERATIONS = {
  beta_density(rate, a, b) {
    if (rate > 0 && rate < 1) {
      const log = new BetaOnLogOdds(+a, +b).logDensity(logOddsOf(+rate));
      return Math.min(Math.exp(log) / (rate * (1 - rate)), TALLEST_DENSITY);
    }
    const [near, far] = rate <= 0 ? [+a, +b] : [+b, +a];
    return near === 1 ? far : near < 1 ? TALLEST_DENSITY : 0;
  },
  beta_below(rate, a, b) {
    if (rate <= 0 || rate >= 1) return rate <= 0 ? 0 : 1;
    return Math.exp(new BetaOnLogOdds(+a, +b).logBelow(logOddsOf(+rate)));
  },
  beta_quantile(area, a, b) {
    if (area <= 0 || area >= 1) return area <= 0 ? 0 : 1;
    const at = area > 0.5 ? -new BetaOnLogOdds(+b, +a).quantile(1 - area) : new BetaOnLogOdds(+a, +b).quantile(+area);
    return Math.exp(logRateOf(at));
  },
  // The narrower curve is the one to add up, since the other then changes slowly across it.
  beta_exceeds(a, b, otherA, otherB) {
    const [one, other] = [new BetaOnLogOdds(+a, +b), new BetaOnLogOdds(+otherA, +otherB)];
    if (one.spread <= other.spread) return one.average((at) => Math.exp(other.logBelow(at)));
    const mirrored = new BetaOnLogOdds(+b, +a);
    return other.average((at) => Math.exp(mirrored.logBelow(-at)));
  },
};
