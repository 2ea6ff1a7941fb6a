// Fractions of any length. As in Python, one that meets a float becomes a float.

function gcd(a, b) {
  while (b) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

const bitsOf = (whole) => whole.toString(16).length * 4;

// A positive whole number as a float and a power of two, so that it cannot overflow.
function scaled(whole) {
  const shift = Math.max(0, bitsOf(whole) - 64);
  return [Number(whole >> BigInt(shift)), shift];
}

export class Exact {
  constructor(above, below = 1n) {
    this.above = above;
    this.below = below;
    this.approximate = undefined;
  }

  static of(above, below) {
    if (below === 1n) return new Exact(above);
    const common = below < 0n ? -gcd(above, below) : gcd(above, below);
    return new Exact(above / common, below / common);
  }

  valueOf() {
    return (this.approximate ??= this.toFloat());
  }

  toFloat() {
    const [above, below] = [Number(this.above), Number(this.below)];
    if (Number.isFinite(above) && Number.isFinite(below)) return above / below;
    const [[top, up], [bottom, down]] = [scaled(this.above < 0n ? -this.above : this.above), scaled(this.below)];
    return ((Math.sign(above) * top) / bottom) * 2 ** (up - down);
  }

  log() {
    const [[top, up], [bottom, down]] = [scaled(this.above), scaled(this.below)];
    return Math.log(top / bottom) + (up - down) * Math.LN2;
  }

  floor() {
    const quotient = this.above / this.below;
    return new Exact(this.above < 0n && this.below !== 1n ? quotient - 1n : quotient);
  }
}

export const ZERO = new Exact(0n);
export const whole = (number) => new Exact(BigInt(number));
export const isExact = (value) => value instanceof Exact;
export const lcm = (a, b) => (a / gcd(a, b)) * b;

// Negative, zero or positive.
export function compare(a, b) {
  if (!isExact(a) || !isExact(b)) return +a < +b ? -1 : +a > +b ? 1 : 0;
  return Number(a.above * b.below - b.above * a.below);
}

// The twin of `encoded` in record.py.
export function decoded(value) {
  if (value?.float) return Number(value.float);
  if (!value?.exact) return value;
  const hexadecimal = (digits) => (digits[0] === "-" ? -BigInt("0x" + digits.slice(1)) : BigInt("0x" + digits));
  return new Exact(...value.exact.split("/").map(hexadecimal));
}

export function encoded(value) {
  return isExact(value) ? { exact: `${value.above.toString(16)}/${value.below.toString(16)}` } : value;
}

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));
