import { arrayOf, type BasicArray } from "../core/arrays.ts";
import { DOUBLE_ZERO, type Double } from "../double/double.ts";

export type DoubleArray = BasicArray<Double>;

export function doubleArray(...bounds: number[]): DoubleArray {
  return arrayOf(DOUBLE_ZERO, bounds);
}

export function erase(array: BasicArray<number> | BasicArray<string> | DoubleArray): void {
  array.erase();
}
