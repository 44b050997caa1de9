/** The arithmetic of Commodore BASIC and Applesoft, which agree to the bit. */
import { raise } from "../core/errors.ts";
import { exponentOf, twoTo } from "../core/exponents.ts";
import { addExtended, compared, divExtended, mulExtended } from "./accumulator.ts";
import { cutAt } from "./bits.ts";
import type { DecimalArithmetic } from "./decimal.ts";

export const MOS_6502: DecimalArithmetic = {
  add: addExtended,
  multiply: mulExtended,
  divide: divExtended,
  compared,
  extendExponent(exponent, digit, isNegative) {
    if (exponent < 10) return exponent * 10 + digit;
    return isNegative ? 100 : raise("overflow");
  },
};

/** The ROM adds $50 to the rounding byte, and leaves that byte out of the whole part. */
export function splitPower(twos: number): [twos: number, whole: number] {
  if (twos === 0) return [0, 0];
  const exponent = exponentOf(twos);
  const unit = Math.sign(twos) * twoTo(exponent - 40);
  let raised = twos + 0x50 * unit;
  // When that carries out of the mantissa, the byte is not shifted with the rest.
  if (exponentOf(raised) > exponent) raised = 2 * raised - unit * 2 ** 40;
  return [raised, Math.floor(cutAt(raised, exponentOf(raised) + 8))];
}
