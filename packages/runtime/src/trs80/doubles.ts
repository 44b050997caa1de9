import { arrayOf, type BasicArray } from "../core/arrays.ts";
import { raise } from "../core/errors.ts";
import { difference, product, quotient, sum, type DoubleRules } from "../double/arithmetic.ts";
import {
  absDouble,
  compareDouble,
  DOUBLE_ZERO,
  negateDouble,
  toDouble,
  wholePart,
  type Double,
  type Numeric,
} from "../double/double.ts";
import { toSingle } from "../single/arithmetic.ts";
import { layOut, type Numeral } from "../single/numeral.ts";

const RULES: DoubleRules = {
  align: (bits, places) => bits >> BigInt(places),
  tiesToEven: false,
  overflow: () => raise("overflow"),
  divisionByZero: () => raise("divisionByZero"),
};

export function addDouble(a: Numeric, b: Numeric): Double {
  return sum(RULES, a, b);
}

export function subDouble(a: Numeric, b: Numeric): Double {
  return difference(RULES, a, b);
}

export function mulDouble(a: Numeric, b: Numeric): Double {
  return product(RULES, a, b);
}

export function divDouble(a: Numeric, b: Numeric): Double {
  return quotient(RULES, a, b);
}

/** CSNG. Cutting to 32 bits first keeps a value just under a tie from being taken for one. */
export function csng(value: Numeric): number {
  if (typeof value === "number") return toSingle(value);
  const size = Number(value.mantissa >> 24n) * 2 ** (value.exponent - 32);
  return toSingle(value.negative ? -size : size);
}

export type DoubleArray = BasicArray<Double>;

export function doubleArray(...bounds: number[]): DoubleArray {
  return arrayOf(DOUBLE_ZERO, bounds);
}

/** Reads a numeral as the machine does, a power of ten at a time. */
export function doubleValue({ negative, digits, scale }: Numeral): Double {
  let value = DOUBLE_ZERO;
  for (const digit of digits) value = addDouble(mulDouble(value, 10), Number(digit));
  for (let left = Math.abs(scale); left > 0 && value.mantissa !== 0n; left--) {
    value = scale > 0 ? mulDouble(value, 10) : divDouble(value, 10);
  }
  return negative ? negateDouble(value) : value;
}

/** The sixteen digits of a double that is not zero, and the power of ten that the first stands for. */
export function doubleDigits(value: Double): { digits: string; exponent: number } {
  const least = subDouble(1e15, 0.0625);
  const most = subDouble(1e16, 0.5);
  let exponent = 15;
  let scaled = absDouble(value);
  for (; scaled.exponent <= 16; exponent -= 10) scaled = mulDouble(scaled, 1e10);
  for (; compareDouble(scaled, most) >= 0; exponent++) scaled = divDouble(scaled, 10);
  for (; compareDouble(scaled, least) < 0; exponent--) scaled = mulDouble(scaled, 10);
  return { digits: String(wholePart(addDouble(scaled, 0.5))), exponent };
}

export function formatDouble(value: Double): string {
  if (value.mantissa === 0n) return " 0";
  const { digits, exponent } = doubleDigits(value);
  return layOut(value.negative, digits, exponent, "D");
}

export { toDouble as cdbl };
