import { difference, product, quotient, sum, type DoubleRules } from "../../double/arithmetic.ts";
import { largestDouble, type Double, type Numeric } from "../../double/double.ts";
import { warn } from "../errors.ts";

const RULES: DoubleRules = {
  // Bit 5 of the guard byte remembers some of the bits that pass it: whole bytes move unwatched.
  align(bits, places) {
    let guard = 0;
    for (; places >= 8; places -= 8) {
      bits >>= 8n;
      guard = Number(bits & 0xffn) | (guard & 0x20);
    }
    let low = Number(bits & 0xff00n) | guard;
    for (let shifted = 0; shifted < places; shifted++) {
      low >>= 1;
      low |= (low & 0x10) << 1;
    }
    return ((bits >> BigInt(places + 8)) << 8n) | BigInt(low & 0xff);
  },
  tiesToEven: true,
  overflow(negative) {
    warn("Overflow");
    return largestDouble(negative);
  },
  divisionByZero(negative) {
    warn("Division by zero");
    return largestDouble(negative);
  },
};

export const overflowDouble = RULES.overflow;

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
