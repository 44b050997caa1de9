// Reading and printing use the machine's own arithmetic, a power of ten at a time.
import { raise } from "../core/errors.ts";
import { add, div, toSingle } from "./arithmetic.ts";
import { layOut, type Numeral } from "./numeral.ts";

function timesTen(value: number): number {
  return toSingle(2 * add(toSingle(4 * value), value));
}

/** Multiplies by 10^`scale`. */
export function scaleSingle(value: number, scale: number): number {
  let scaled = value;
  for (let left = Math.abs(scale); left > 0 && scaled !== 0; left--) {
    scaled = scale > 0 ? timesTen(scaled) : div(scaled, 10);
  }
  return scaled;
}

/** Often not the nearest value, as with .03. */
export function singleValue({ negative, digits, scale }: Numeral): number {
  let whole = 0;
  for (const digit of digits) whole = add(timesTen(whole), Number(digit));
  return scaleSingle(negative ? 0 - whole : whole, scale);
}

/** What native mode reads: the nearest JavaScript number, if it is in the machine's range. */
export function nativeValue({ negative, digits, scale }: Numeral): number {
  const size = Number(`0${digits}e${Math.max(Math.min(scale, 999), -999)}`);
  if (size >= 2 ** 127) raise("overflow");
  return negative ? 0 - size : size;
}

/** The six digits of a positive number, and the power of ten that the first stands for. */
export function singleDigits(size: number): { digits: string; exponent: number } {
  let exponent = 5;
  let scaled = size;
  for (; scaled > 999999.4375; exponent++) scaled = div(scaled, 10);
  for (; scaled <= 99999.9375; exponent--) scaled = timesTen(scaled);
  return { digits: String(Math.floor(add(scaled, 0.5))), exponent };
}

/** As STR$ gives it, with a blank or a minus in front. A native number is first rounded. */
export function formatSingle(value: number): string {
  const size = Math.abs(toSingle(value));
  if (size === 0) return " 0";
  const { digits, exponent } = singleDigits(size);
  return layOut(value < 0, digits, exponent, "E");
}
