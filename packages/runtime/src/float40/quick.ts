/**
 * Short cuts for the usual operands, on either processor. Each rounds the double result to 32 bits,
 * and gives 0 unless the machine's own steps are sure to agree. They are kept short, and free of
 * bit twiddling, so that the optimiser can inline them and keep their values in registers.
 */
import { nearest } from "./bits.ts";

const { abs } = Math;

export function quickSum(left: number, right: number): number {
  const sum = left + right;
  // Operands within 256 times each other have an exact sum, which this only tips off a half.
  const result = nearest(sum * (1 + 2 ** -51));
  const square = sum * sum;
  const isAlike = abs(left * right) * 256 > square && abs(left * right) < square * 16;
  // Cutting an operand's low bits can carry the sum away from zero, but not this far.
  const isSure = isAlike && result === nearest(sum * (1 + 2 ** -36));
  return isSure && square > 1e-70 && square < 1e70 ? result : 0;
}

/** For a product or a quotient, which the machines round as if they had it exactly. */
export function quickResult(value: number): number {
  const result = nearest(value * (1 + 2 ** -50));
  const size = abs(result);
  return result === nearest(value * (1 - 2 ** -50)) && size > 1e-35 && size < 1e35 ? result : 0;
}
