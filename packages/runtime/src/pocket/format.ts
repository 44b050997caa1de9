import { Decimal } from "decimal.js";
import { fail } from "../core/errors.ts";
import { DIGITS, inRange, Wide } from "./numbers.ts";

export const BAD_FORMAT = "ERROR 6";

/** USING's places before the point, the point, the places after it, and the mark of an exponent. */
export const FORMAT = /^(#*)(\.?)(#*)(\^?)$/;

const SMALLEST_PLAIN = -9;

function withPoint(digits: string): string {
  return digits.includes(".") ? digits : `${digits}.`;
}

function exponentOf({ e }: Decimal): string {
  return `E${e < 0 ? "-" : " "}${String(Math.abs(e)).padStart(2, "0")}`;
}

function mantissaOf(number: Decimal): Decimal {
  return number.div(Wide.pow(10, number.e));
}

function cut(number: Decimal, places: number): Decimal {
  return number.toDecimalPlaces(places, Decimal.ROUND_DOWN);
}

/** A number as the display shows it, in a USING format or, if that is empty, in none. */
export function formatNumber(value: number, format: string): string {
  const number = new Wide(inRange(value)).toSignificantDigits(DIGITS);
  if (format === "") {
    return number.e >= SMALLEST_PLAIN && number.e < DIGITS
      ? withPoint(cut(number, DIGITS - 1).toFixed())
      : withPoint(mantissaOf(number).toFixed()) + exponentOf(number);
  }
  const [, before, point, after, scientific] = FORMAT.exec(format) ?? fail(BAD_FORMAT);
  const shown = cut(scientific ? mantissaOf(number) : number, after.length);
  const [whole, fraction = ""] = shown.abs().toFixed(after.length).split(".");
  const signed = (shown.lt(0) ? "-" : " ") + whole;
  if (!scientific && signed.length > before.length) fail(BAD_FORMAT);
  const exponent = scientific ? exponentOf(number) : "";
  return signed.padStart(before.length) + point + fraction + exponent;
}
