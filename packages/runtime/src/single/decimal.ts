// Reading and printing use the machine's own arithmetic, a power of ten at a time.
import { add, div, toSingle } from "./arithmetic.ts";
import { layOut, type Numeral } from "./numeral.ts";

function timesTen(value: number): number {
  return toSingle(2 * add(toSingle(4 * value), value));
}

/** Often not the nearest value: the machine reads .03 a little high. */
export function singleValue({ negative, digits, scale }: Numeral): number {
  let value = 0;
  for (const digit of digits) value = add(timesTen(value), Number(digit));
  for (let left = Math.abs(scale); left > 0 && value !== 0; left--) {
    value = scale > 0 ? timesTen(value) : div(value, 10);
  }
  return negative ? 0 - value : value;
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
