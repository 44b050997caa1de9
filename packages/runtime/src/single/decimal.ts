// Reading and printing use the machine's own arithmetic, a power of ten at a time.
import { raise } from "../core/errors.ts";
import type { Decimal, Surplus } from "../using/fill-number.ts";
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

/** A positive number's six digits, less any that `surplus` says to round off. */
export function singleDecimal(size: number, surplus?: Surplus): Decimal {
  let power = 0;
  let scaled = size;
  for (; scaled > 999999.4375; power++) scaled = div(scaled, 10);
  for (; scaled <= 99999.9375; power--) scaled = timesTen(scaled);
  const dropped = Math.max(surplus?.(6, power) ?? 0, 0);
  const digits = String(Math.floor(add(scaleSingle(scaled, -dropped), 0.5)));
  return { digits, power: power + dropped };
}

/** As STR$ gives it, with a blank or a minus in front. A native number is first rounded. */
export function formatSingle(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e6) return value < 0 ? `${value}` : ` ${value}`;
  const size = Math.abs(toSingle(value));
  return size === 0 ? " 0" : layOut(value < 0, singleDecimal(size), "E");
}
