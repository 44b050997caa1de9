import { fail, raise } from "../core/errors.ts";
import { signDouble, type Numeric } from "../double/double.ts";
import { toSingle } from "../single/arithmetic.ts";
import { singleDecimal } from "../single/decimal.ts";
import type { Printable } from "../using/fill-number.ts";
import { printUsing, type UsingDialect } from "../using/print-using.ts";
import { csng, doubleDecimal } from "./doubles.ts";
import { str } from "./numbers.ts";
import { print, printText, println, type Device } from "./printing.ts";

const TOO_LARGE_FOR_A_FIELD = 1e16;

function printable(value: Numeric): Printable {
  const oversize = Math.abs(csng(value)) < TOO_LARGE_FOR_A_FIELD ? undefined : str(value);
  if (typeof value === "number") {
    const single = toSingle(value);
    return {
      sign: Math.sign(single),
      exponentLetter: "E",
      round: (surplus) => singleDecimal(Math.abs(single), surplus),
      oversize,
    };
  }
  return {
    sign: signDouble(value),
    exponentLetter: "D",
    round: (surplus) => doubleDecimal(value, surplus),
    oversize,
  };
}

const RULES: UsingDialect<Numeric> = {
  stringEdge: "%",
  exponents: ["[[[["],
  printable,
  typeMismatch: () => fail("TM"),
  illegalFormat: () => raise("illegalArgument"),
};

/** PRINT USING, on the screen or another device. All of a statement's values go in one call. */
export function using(
  format: string,
  device: Device = { print, println },
): Record<keyof Device, (...values: (Numeric | string)[]) => void> {
  return {
    print: (...values) => device.print(() => printUsing(RULES, format, values, printText)),
    println: (...values) => device.println(() => printUsing(RULES, format, values, printText)),
  };
}
