// The four-byte numbers of the 8080 and Z80 BASICs. Each is held exactly in a JavaScript number.
import { raise } from "../core/errors.ts";

const LEAST = 2 ** -128;
const TOO_LARGE = 2 ** 127;
/** Tips an exact tie away from zero, which `Math.fround` would round to even. */
const TIE_BREAK = 1 + 2 ** -50;
/** Further than cutting an addend's low bits can move a sum. */
const BEYOND_CUT = 1 + 2 ** -30;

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
  const size = Math.abs(value);
  if (size < LEAST) return 0;
  // IEEE singles lose bits at the bottom of the range, and the machine's do not.
  const scale = size < 1 ? 16 : 1;
  const rounded = Math.fround(value * scale * TIE_BREAK) / scale;
  return Math.abs(rounded) < TOO_LARGE ? rounded : raise("overflow");
}

/** The machine's own way: the smaller operand keeps only eight bits below the larger one's last. */
function addAligned(a: number, b: number): number {
  if (a === 0 || b === 0) return a + b;
  const larger = Math.abs(a) < Math.abs(b) ? b : a;
  const smaller = larger === a ? b : a;
  const exponent = exponentOf(larger);
  if (exponent - exponentOf(smaller) >= 25) return larger;
  const unit = twoTo(exponent - 32);
  return toSingle(larger + Math.trunc(smaller / unit) * unit);
}

export function add(a: number, b: number): number {
  const sum = a + b;
  const rounded = Math.fround(sum * TIE_BREAK);
  // Bounds on the product rule out the ends of the range, and an operand too small to count.
  const product = Math.abs(a * b);
  const ordinary = product * 8e6 > sum * sum + 1e-40 && product < 1e60;
  return ordinary && rounded === Math.fround(sum * BEYOND_CUT) ? rounded : addAligned(a, b);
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
  const rounded = Math.fround(a * b * TIE_BREAK);
  const size = Math.abs(rounded);
  return size > 1e-37 && size < 1e37 ? rounded : mulAtEnds(a, b);
}

/** The machine checks the difference of the exponents before it adds 2, which can then wrap round. */
function divAtEnds(a: number, b: number): number {
  if (b === 0) raise("divisionByZero");
  if (a === 0) return 0;
  const difference = exponentOf(a) - exponentOf(b);
  if (difference <= -127) return 0;
  const quotient = a / b;
  if (difference < 127 || Math.abs(quotient) < TOO_LARGE) return toSingle(quotient);
  if (difference === 127) return 0;
  const wraps = difference === 128 && exponentOf(quotient) === 129;
  return wraps ? toSingle(quotient * twoTo(-256)) : raise("overflow");
}

export function div(a: number, b: number): number {
  // A quotient is never a tie.
  const rounded = Math.fround(a / b);
  const size = Math.abs(rounded);
  return size > 1e-37 && size < 1e37 ? rounded : divAtEnds(a, b);
}
