// The four-byte numbers of the 8080 and Z80 BASICs. Each is held exactly in a JavaScript number.
//
// `add`, `mul` and `div` are kept very short, so that the optimiser inlines many of them in one loop.
// The + before a call of a slow path tells it that the result need not be boxed.
import { raise } from "../core/errors.ts";

const { abs, fround } = Math;

const LEAST = 2 ** -128;
const TOO_LARGE = 2 ** 127;
/** Tips an exact tie away from zero, which `Math.fround` would round to even. */
const TIE_BREAK = 1 + 2 ** -50;
/** Further than cutting an addend's low bits can move a sum. */
const BEYOND_CUT = 1 + 2 ** -30;
const TWICE_BEYOND_CUT = 2 * BEYOND_CUT;

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** The e for which a non-zero value is m * 2^e, with |m| from 0.5 up to 1. */
export function exponentOf(value: number): number {
  bits.setFloat64(0, value);
  return ((bits.getUint16(0) >> 4) & 0x7ff) - 1022;
}

/** Far quicker than `2 ** exponent`. */
export function twoTo(exponent: number): number {
  bits.setUint32(0, (exponent + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** Rounds to the machine's precision and range. */
export function toSingle(value: number): number {
  const size = abs(value);
  if (size < LEAST) return 0;
  // IEEE singles lose bits at the bottom of the range, and the machine's do not.
  const scale = size < 1 ? 16 : 1;
  const rounded = fround(value * scale * TIE_BREAK) / scale;
  return abs(rounded) < TOO_LARGE ? rounded : raise("overflow");
}

/** The machine's own way: the smaller operand keeps only eight bits below the larger one's last. */
function addAligned(a: number, b: number): number {
  if (a === 0 || b === 0) return a + b;
  const larger = abs(a) < abs(b) ? b : a;
  const smaller = larger === a ? b : a;
  const exponent = exponentOf(larger);
  if (exponent - exponentOf(smaller) >= 25) return larger;
  const unit = twoTo(exponent - 32);
  return toSingle(larger + Math.trunc(smaller / unit) * unit);
}

export function add(a: number, b: number): number {
  const sum = a + b;
  const rounded = fround(sum * TIE_BREAK);
  // The product rules out tiny sums, and an operand too small to count. The second rounding differs
  // near a tie, and being doubled it is infinite from the machine's limit on.
  return abs(a * b) * 8e6 > sum * sum + 1e-40 && fround(sum * TWICE_BEYOND_CUT) / 2 === rounded
    ? rounded
    : +addAligned(a, b);
}

export function sub(a: number, b: number): number {
  return add(a, -b);
}

/** The machine adds the exponents first, and may overflow on a product that would have fitted. */
function mulAtEnds(a: number, b: number): number {
  if (a === 0 || b === 0) return 0;
  return exponentOf(a) + exponentOf(b) > 127 ? raise("overflow") : toSingle(a * b);
}

export function mul(a: number, b: number): number {
  const rounded = fround(a * (b * TIE_BREAK));
  const size = abs(rounded);
  return size > 1e-37 && size < 1e37 ? rounded : +mulAtEnds(a, b);
}

/** The machine checks the difference of the exponents before it adds 2, which can then wrap round. */
function divAtEnds(a: number, b: number): number {
  if (b === 0) raise("divisionByZero");
  if (a === 0) return 0;
  const difference = exponentOf(a) - exponentOf(b);
  if (difference <= -127) return 0;
  const quotient = a / b;
  if (difference < 127 || abs(quotient) < TOO_LARGE) return toSingle(quotient);
  if (difference === 127) return 0;
  const wraps = difference === 128 && exponentOf(quotient) === 129;
  return wraps ? toSingle(quotient * twoTo(-256)) : raise("overflow");
}

export function div(a: number, b: number): number {
  // A quotient is never a tie.
  const rounded = fround(a / b);
  const size = abs(rounded);
  return size > 1e-37 && size < 1e37 ? rounded : +divAtEnds(a, b);
}
