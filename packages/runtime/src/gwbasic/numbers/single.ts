import {
  exponentOf,
  float,
  HIGH,
  mantissaOf as topBitsOf,
  twoTo,
  words,
} from "../../core/exponents.ts";
import type { Numeric } from "../../double/double.ts";
import { warn } from "../errors.ts";

export const LARGEST_SINGLE = (1 - 2 ** -24) * 2 ** 127;
const SMALLEST_SINGLE = 2 ** -128;

/** The 24 bits of a single that is not zero. */
export function mantissaOf(x: number): number {
  return topBitsOf(x) >>> 8;
}

/** Overflow is only a warning, after which the largest number stands in. */
export function overflow(negative: boolean): number {
  warn("Overflow");
  return negative ? -LARGEST_SINGLE : LARGEST_SINGLE;
}

export function divisionByZero(negative: boolean): number {
  warn("Division by zero");
  return negative ? -LARGEST_SINGLE : LARGEST_SINGLE;
}

/** To 24 bits, ties to even, and into range. */
export function nearestSingle(x: number): number {
  const size = Math.abs(x);
  if (size > 2 ** -126 && size <= LARGEST_SINGLE) return Math.fround(x);
  // IEEE singles lose bits at the bottom of the range, where these still have all 24.
  const rounded = size < 1 ? Math.fround(x * 256) / 256 : Math.fround(x);
  if (Math.abs(rounded) > LARGEST_SINGLE) return overflow(x < 0);
  return Math.abs(rounded) < SMALLEST_SINGLE ? 0 : rounded;
}

/** CSNG. Unlike arithmetic, it rounds halves away from zero. */
export function narrow(value: Numeric): number {
  if (typeof value === "number") return value;
  const rounded = Number(((value.mantissa >> 31n) + 1n) >> 1n) * 2 ** (value.exponent - 24);
  return nearestSingle(value.negative ? -rounded : rounded);
}

/** A mantissa shifted right into a guard byte, whose bit 5 is set by any bit that passes it. */
function align(mantissa: number, places: number): number {
  let bits = mantissa << 8;
  for (; places >= 8; places -= 8) {
    const lost = (bits & 0x1fff) !== 0;
    bits = (bits >>> 8) | (lost ? 0x20 : 0);
  }
  for (; places > 0; places--) {
    bits >>>= 1;
    bits |= (bits & 0x10) << 1;
  }
  return bits >>> 0;
}

function roundedSum(larger: number, smaller: number): number {
  const exponent = exponentOf(larger);
  const places = exponent - exponentOf(smaller);
  if (places > 24) return larger;
  const addend = align(mantissaOf(smaller), places);
  const bits = mantissaOf(larger) * 256 + (larger < 0 === smaller < 0 ? addend : -addend);
  const size = Math.fround(cutToGuardBits(bits)) * twoTo(exponent - 32);
  // The machine loses the sign of a sum that overflows.
  if (size > LARGEST_SINGLE) return overflow(false);
  return nearestSingle(larger < 0 ? -size : size);
}

/** Rounding sees only the three bits that follow the 24. */
function cutToGuardBits(x: number): number {
  float[0] = x;
  words[1 - HIGH] &= 0xfc000000;
  return float[0];
}

function isSingle(x: number): boolean {
  const size = Math.abs(x);
  return Math.fround(x) === x && size <= LARGEST_SINGLE && (size >= SMALLEST_SINGLE || size === 0);
}

export function add(a: number, b: number): number {
  const exact = a + b;
  if (isSingle(exact)) return exact;
  // The plus keeps the optimiser from boxing the fast result too.
  return +(Math.abs(a) >= Math.abs(b) ? roundedSum(a, b) : roundedSum(b, a));
}

export function sub(a: number, b: number): number {
  return add(a, -b);
}

export function mul(a: number, b: number): number {
  const exact = a * b;
  return isSingle(exact) ? exact : +nearestSingle(cutToGuardBits(exact));
}

export function div(a: number, b: number): number {
  return b === 0 ? divisionByZero(a < 0) : nearestSingle(a / b);
}
