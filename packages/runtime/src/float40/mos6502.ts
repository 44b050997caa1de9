/** The functions and conversions of Commodore BASIC and Applesoft, which agree to the bit. */
import { raise } from "../core/errors.ts";
import { addExtended, compared, divExtended, mulExtended } from "./accumulator.ts";
import { cutAt, exponentOf, twoTo } from "./bits.ts";
import type { DecimalArithmetic } from "./decimal.ts";
import { Functions } from "./functions.ts";
import { rounded } from "./operations.ts";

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

class Functions6502 extends Functions {
  /** The ROM adds $50 to the rounding byte, and leaves that byte out of the whole part. */
  protected override splitPower(twos: number): [twos: number, whole: number] {
    if (twos === 0) return [0, 0];
    const exponent = exponentOf(twos);
    const unit = Math.sign(twos) * twoTo(exponent - 40);
    let raised = twos + 0x50 * unit;
    // When that carries out of the mantissa, the byte is not shifted with the rest.
    if (exponentOf(raised) > exponent) raised = 2 * raised - unit * 2 ** 40;
    return [raised, Math.floor(cutAt(raised, exponentOf(raised) + 8))];
  }
}

const functions = new Functions6502(MOS_6502);

export function powExtended(base: number, power: number): number {
  return functions.pow(base, power);
}

export function pow(base: number, power: number): number {
  return rounded(functions.pow(base, power));
}

export function sqrExtended(x: number): number {
  return functions.sqr(x);
}

export function sqr(x: number): number {
  return rounded(functions.sqr(x));
}

export function sinExtended(x: number): number {
  return functions.sin(x);
}

export function sin(x: number): number {
  return rounded(functions.sin(x));
}

export function cosExtended(x: number): number {
  return functions.cos(x);
}

export function cos(x: number): number {
  return rounded(functions.cos(x));
}

export function tanExtended(x: number): number {
  return functions.tan(x);
}

export function tan(x: number): number {
  return rounded(functions.tan(x));
}

export function atnExtended(x: number): number {
  return functions.atn(x);
}

export function atn(x: number): number {
  return rounded(functions.atn(x));
}

export function logExtended(x: number): number {
  return functions.log(x);
}

export function log(x: number): number {
  return rounded(functions.log(x));
}

export function expExtended(x: number): number {
  return functions.exp(x);
}

export function exp(x: number): number {
  return rounded(functions.exp(x));
}
