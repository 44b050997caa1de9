/**
 * Short cuts for the usual operands. Each rounds the double result to 32 bits, and gives 0 unless
 * the machine's own steps are sure to agree. Constants are written in place, since a bundler makes
 * a module's constants into variables, which the optimiser must load and check at every use.
 */
import { nearest } from "./bits.ts";

export function quickSum(left: number, right: number): number {
  const sum = left + right;
  // Operands of like size that do not nearly cancel have an exact sum; this tips it off a half.
  const result = nearest(sum * (1 + 2 ** -51));
  const square = sum * sum;
  const spread = Math.abs(left * right);
  // Cutting an operand's low bits can carry the sum away from zero, but not by 2^-36.
  return spread * 256 > square &&
    spread < square * 16 &&
    square > 1e-70 &&
    square < 1e70 &&
    result === nearest(sum * (1 + 2 ** -36))
    ? result
    : 0;
}

/** For a product or a quotient, which the machines round as if they had it exactly. */
export function quickResult(value: number): number {
  const result = nearest(value * (1 + 2 ** -50));
  const square = value * value;
  return square > 1e-70 && square < 1e70 && result === nearest(value * (1 - 2 ** -50)) ? result : 0;
}
