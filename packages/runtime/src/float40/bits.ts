/**
 * Microsoft's five-byte number: a sign, a 32-bit mantissa from .5 up to 1, and an exponent from
 * -127 to 127. Each one is held as the JavaScript number of the same value.
 */

const double = new Float64Array(1);
const words = new Uint32Array(double.buffer);
/** Which of the two words holds the sign and the exponent. */
const HIGH = new Uint8Array(Uint16Array.of(1).buffer)[0];

const POWER_RANGE = 400;
const POWERS = Float64Array.from({ length: 2 * POWER_RANGE }, (_, at) => 2 ** (at - POWER_RANGE));

export const MAX_EXPONENT = 127;
/** Magnitudes from here up overflow. */
export const TOO_LARGE = 2 ** MAX_EXPONENT;
/** Magnitudes under this are zero. */
export const SMALLEST = 2 ** -128;

export function twoTo(exponent: number): number {
  return POWERS[exponent + POWER_RANGE];
}

/** The e for which `value`, which is not zero, is m * 2^e with .5 <= |m| < 1. */
export function exponentOf(value: number): number {
  double[0] = value;
  return ((words[HIGH] >>> 20) & 0x7ff) - 1022;
}

/** The top 32 bits of the mantissa of `value`, which is not zero, as a signed 32-bit integer. */
export function mantissaOf(value: number): number {
  double[0] = value;
  return 0x80000000 | (words[HIGH] << 11) | (words[1 - HIGH] >>> 21);
}

/** The nearest number of 32 bits, by Veltkamp's splitting. A half may go either way. */
export function nearest(value: number): number {
  const spread = value * (2 ** 21 + 1);
  return spread - (spread - value);
}

/** Rounds a value of at most 41 bits to 32, halves away from zero. */
export function roundMantissa(value: number): number {
  // Too little to move such a value across a half, but enough to move it off one.
  return nearest(value * (1 + 2 ** -45));
}

/** Cuts `value` towards zero at the 40th bit of a number with that exponent. */
export function cutAt(value: number, exponent: number): number {
  return Math.trunc(value * twoTo(40 - exponent)) * twoTo(exponent - 40);
}

/** A constant as a ROM holds it: its five bytes, the exponent first, as one hexadecimal number. */
export function fromBytes(bytes: number): number {
  const stored = bytes % 2 ** 32;
  const exponent = Math.floor(bytes / 2 ** 32) - 128;
  return (stored >= 2 ** 31 ? -stored : stored + 2 ** 31) * twoTo(exponent - 32);
}
