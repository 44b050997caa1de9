import { raise } from "../core/errors.ts";
import { product, quotient, sum, type DoubleRules } from "../double/arithmetic.ts";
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
import type { Decimal, Surplus } from "../using/fill-number.ts";

const RULES: DoubleRules = {
  align: (bits, places) => bits >> BigInt(places),
  tiesToEven: false,
  overflow: () => raise("overflow"),
  divisionByZero: () => raise("divisionByZero"),
};

/** The ROM subtracts only the mantissas. The bits shifted out are then appended, as if added. */
const SUBTRACTING: DoubleRules = {
  ...RULES,
  align(bits, places) {
    const shifted = RULES.align(bits, places);
    return shifted - 2n * (shifted & 0xffn);
  },
};

export function addDouble(a: Numeric, b: Numeric): Double {
  const [left, right] = [toDouble(a), toDouble(b)];
  return sum(left.negative === right.negative ? RULES : SUBTRACTING, left, right);
}

export function subDouble(a: Numeric, b: Numeric): Double {
  return addDouble(a, negateDouble(toDouble(b)));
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

/** Reads a numeral as the machine does, a power of ten at a time. */
export function doubleValue({ negative, digits, scale }: Numeral): Double {
  let value = DOUBLE_ZERO;
  for (const digit of digits) value = addDouble(mulDouble(value, 10), Number(digit));
  for (let left = Math.abs(scale); left > 0 && value.mantissa !== 0n; left--) {
    value = scale > 0 ? mulDouble(value, 10) : divDouble(value, 10);
  }
  return negative ? negateDouble(value) : value;
}

/** The sixteen digits of a double that is not zero, less any that `surplus` says to round off. */
export function doubleDecimal(value: Double, surplus?: Surplus): Decimal {
  const least = addDouble(1e15 - 1, 0.9375);
  const most = addDouble(1e16 - 2, 1.5);
  let power = 0;
  let scaled = absDouble(value);
  for (; scaled.exponent <= 16; power -= 10) scaled = mulDouble(scaled, 1e10);
  for (; compareDouble(scaled, most) >= 0; power++) scaled = divDouble(scaled, 10);
  for (; compareDouble(scaled, least) < 0; power--) scaled = mulDouble(scaled, 10);
  for (let left = surplus?.(16, power) ?? 0; left > 0; left--, power++)
    scaled = divDouble(scaled, 10);
  return { digits: String(wholePart(addDouble(scaled, 0.5))), power };
}

export function formatDouble(value: Double): string {
  return value.mantissa === 0n ? " 0" : layOut(value.negative, doubleDecimal(value), "D");
}
