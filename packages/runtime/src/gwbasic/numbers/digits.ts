import { exponentOf } from "../../core/exponents.ts";
import {
  absDouble,
  compareDouble,
  Double,
  toDouble,
  truncateDouble,
  wholePart,
  type Numeric,
} from "../../double/double.ts";
import type { Decimal, Surplus } from "../../using/fill-number.ts";
import { addDouble, mulDouble } from "./double.ts";
import { LARGEST_POWER, timesPowerOfTen } from "./powers-of-ten.ts";
import { add, mul, narrow } from "./single.ts";

const SINGLE_TENTH = Math.fround(0.1);
const DOUBLE_TENTH = new Double(false, -3, 0xcccccccccccccdn);
/** The largest double that still has 16 digits once it is rounded. */
const SIXTEEN_NINES = new Double(false, 54, 4n * 10n ** 16n - 3n);

/** Binary exponents at which the machine's table holds one less than the formula gives. */
const SHORT_STEPS = new Set([
  -103, -100, -97, -94, -90, -87, -84, -80, -77, -70, -67, -64, -60, -57, 0,
]);

/** The power of ten that takes a number towards the range from 2^19 to 2^23. */
function stepFor(size: Numeric): number {
  const exponent = typeof size === "number" ? exponentOf(size) : size.exponent;
  const step = Math.min(LARGEST_POWER, Math.floor(7 - exponent * Math.log10(2)));
  return SHORT_STEPS.has(exponent) ? step - 1 : step;
}

/** Scales a size until the digits to print, 7 or 16, are its whole part. */
function bracket(size: Numeric): { scaled: Numeric; power: number } {
  const isSingle = typeof size === "number";
  let power = 0;
  for (let step = stepFor(size); step !== 0; step = stepFor(size)) {
    size = isSingle ? narrow(timesPowerOfTen(size, step)) : timesPowerOfTen(size, step);
    power -= step;
  }
  if (compareDouble(size, 1e6) < 0) {
    size = typeof size === "number" ? mul(size, 10) : mulDouble(size, 10);
    power--;
  }
  if (isSingle) return { scaled: size, power };
  const scaled = mulDouble(size, 1e9);
  if (compareDouble(scaled, SIXTEEN_NINES) <= 0) return { scaled, power: power - 9 };
  return { scaled: tenthOf(scaled), power: power - 8 };
}

function tenthOf(size: Numeric): Numeric {
  return typeof size === "number" ? mul(size, SINGLE_TENTH) : mulDouble(size, DOUBLE_TENTH);
}

function roundedDigits(size: Numeric): string {
  if (typeof size === "number") {
    return String(Number.isInteger(size) ? size : Math.floor(add(size, 0.5)));
  }
  const isWhole = truncateDouble(size).mantissa === size.mantissa;
  return String(wholePart(isWhole ? size : addDouble(size, 0.5)));
}

/**
 * The digits of a number that is not zero, as the machine's own arithmetic finds them (a third is
 * .3333334). PRINT USING wants fewer: `surplus` says how many to round off, given all of them.
 */
export function machineDigits(value: Numeric, surplus?: Surplus): Decimal {
  const isSingle = typeof value === "number";
  const { scaled, power } = bracket(isSingle ? Math.abs(value) : absDouble(toDouble(value)));
  const dropped = Math.max(0, surplus?.(isSingle ? 7 : 16, power) ?? 0);
  let size = scaled;
  for (let count = 0; count < dropped; count++) size = tenthOf(size);
  return { digits: roundedDigits(size), power: power + dropped };
}
