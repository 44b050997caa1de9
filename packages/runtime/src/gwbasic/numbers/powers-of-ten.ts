import { wholeToDouble, type Double, type Numeric } from "../../double/double.ts";
import { divDouble, mulDouble } from "./double.ts";

export const LARGEST_POWER = 38;

const POWERS = Array.from({ length: LARGEST_POWER + 1 }, (_, n) => wholeToDouble(10n ** BigInt(n)));

/** Reading and printing both scale in double precision, by one table of powers up to 10^38. */
export function timesPowerOfTen(value: Numeric, power: number): Double {
  return power < 0 ? divDouble(value, POWERS[-power]) : mulDouble(value, POWERS[power]);
}
