import { fail, raise } from "../core/errors.ts";
import { absDouble, compareDouble, signDouble, type Numeric } from "../double/double.ts";
import { toSingle } from "../single/arithmetic.ts";
import { singleDecimal } from "../single/decimal.ts";
import { fitted, fixedFigure, roundedToField, scientificFigure } from "../using/fill-number.ts";
import { signTrails, type Printable } from "../using/fill-number.ts";
import type { NumberField } from "../using/parse-format.ts";
import { formatter, type Formatter, type UsingDialect } from "../using/print-using.ts";
import { doubleDecimal } from "./doubles.ts";
import { str } from "./numbers.ts";
import { print, printText, println } from "./printing.ts";

const TOO_LARGE_FOR_A_FIELD = 1e16;

function printable(value: Numeric): Printable {
  if (typeof value === "number") {
    const single = toSingle(value);
    return {
      sign: Math.sign(single),
      exponentLetter: "E",
      round: (surplus) => singleDecimal(Math.abs(single), surplus),
    };
  }
  return {
    sign: signDouble(value),
    exponentLetter: "D",
    round: (surplus) => doubleDecimal(value, surplus),
  };
}

function fillNumber(field: NumberField, number: Numeric): string {
  const isSingle = typeof number === "number";
  const size = isSingle ? Math.abs(toSingle(number)) : absDouble(number);
  // The number has lost its sign by the time that it is found to be too large.
  if (field.exponent === 0 && compareDouble(size, TOO_LARGE_FOR_A_FIELD) >= 0)
    return `%${str(size)}`;
  const value = printable(number);
  const decimals = field.decimals ?? 0;
  // A column is kept for the sign, even if that has to be the first one after the point.
  const wanted = field.before + decimals - (signTrails(field) ? 0 : 1);
  const figure =
    field.exponent === 0
      ? fixedFigure(field, value.sign, roundedToField(field, value))
      : scientificFigure(field, value, wanted, false);
  const suffix = field.asterisks ? figure.suffix.replace(" ", "*") : figure.suffix;
  const padding = field.exponent > 0 ? wanted - (isSingle ? 6 : 16) : -1;
  // The ROM misses a point that comes before all of its digits, or after all of its added zeros.
  if (wanted < decimals ? padding >= 0 : decimals === 0 && padding > 0) {
    const whole = field.decimals === undefined ? figure.whole.slice(0, -1) : figure.whole;
    const digits = `0${whole}${figure.rest.replace(".", "")}`.replace(/^0+(?=\d)/, "");
    return `%${figure.prefix}${digits}${suffix}`;
  }
  return fitted(field, { ...figure, suffix }, decimals === 0);
}

const RULES: UsingDialect<Numeric> = {
  stringEdge: "%",
  exponents: ["[[[["],
  fillNumber,
  typeMismatch: () => fail("TM"),
  illegalFormat: () => raise("illegalArgument"),
};

/** PRINT USING, on the screen or another device. */
export function using(format: string, device = { print, println }): Formatter<Numeric> {
  return formatter(RULES, format, (work, endsLine) =>
    device[endsLine ? "println" : "print"](() => work(printText)),
  );
}
