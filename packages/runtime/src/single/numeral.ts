import type { Decimal } from "../using/fill-number.ts";

/** A number as it is spelt, taken apart. */
export interface Numeral {
  negative: boolean;
  /** All of them, without the point. */
  digits: string;
  /** The power of ten by which they are multiplied. */
  scale: number;
  /** The exponent's letter or the type's suffix, or "". */
  mark: string;
  /** Nothing was left over. */
  complete: boolean;
}

/** The spellings that a dialect knows: sign, whole part, fraction, letter, exponent, suffix. */
export const PLAIN_NUMERAL = /^([-+]?)(\d*)(?:\.(\d*))?(?:(E)([-+]?\d*))?/;
export const TYPED_NUMERAL = /^([-+]?)(\d*)(?:\.(\d*))?(?:([ED])([-+]?\d*)|([!#%]))?/;

/** Reads as much of a number as there is. Blanks are skipped, but none may precede the sign. */
export function scanNumeral(text: string, pattern: RegExp): Numeral {
  const packed = /^ +[-+]/.test(text) ? text : text.replaceAll(" ", "");
  const match = pattern.exec(packed) as RegExpExecArray;
  const [all, sign, whole, fraction = "", letter, exponent, suffix] = match;
  return {
    negative: sign === "-",
    digits: whole + fraction,
    scale: (Number(exponent) || 0) - fraction.length,
    mark: letter ?? suffix ?? "",
    complete: all === packed,
  };
}

/** An INPUT field or DATA item, which must be a number and nothing else. */
export function parseNumeral<Value>(
  text: string,
  pattern: RegExp,
  valueOf: (numeral: Numeral) => Value,
): Value | undefined {
  const numeral = scanNumeral(text.replace(/^ +/, ""), pattern);
  const value = valueOf(numeral);
  return numeral.complete ? value : undefined;
}

/** Plainly from .01 up to as many places as there are digits; otherwise with `letter` and an exponent. */
export function layOut(negative: boolean, { digits, power }: Decimal, letter: string): string {
  const exponent = power + digits.length - 1;
  const plain = exponent >= -2 && exponent < digits.length;
  const point = plain ? exponent + 1 : 1;
  const body = point < 0 ? `.0${digits}` : `${digits.slice(0, point)}.${digits.slice(point)}`;
  const suffix = `${letter}${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
  return (negative ? "-" : " ") + body.replace(/\.?0*$/, "") + (plain ? "" : suffix);
}
