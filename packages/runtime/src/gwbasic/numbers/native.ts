// Native mode's guards. As on the machine, these faults are warnings and the program goes on.
import { illegalCall, warn } from "../errors.ts";
import { divisionByZero, LARGEST_SINGLE, overflow } from "./single.ts";

/** A divisor. Zero is replaced by one so small that the quotient is huge, but still finite. */
export function nonZero(value: number): number {
  if (value !== 0) return value;
  warn("Division by zero");
  return 1 / LARGEST_SINGLE;
}

export function power(base: number, exponent: number): number {
  const result = base ** exponent;
  if (Number.isFinite(result)) return result;
  if (Number.isNaN(result)) illegalCall();
  return base === 0 ? divisionByZero(false) : overflow(result < 0);
}
