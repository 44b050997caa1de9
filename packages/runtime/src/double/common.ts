// What each dialect that has boxed doubles exports.
import { arrayOf, type BasicArray } from "../core/arrays.ts";
import { DOUBLE_ZERO, type Double } from "./double.ts";

export { cvd, cvi, cvs, mki } from "./bytes.ts";
export {
  absDouble,
  compareDouble,
  floorDouble,
  negateDouble,
  signDouble,
  toDouble,
  truncateDouble,
  type Double,
} from "./double.ts";

export type DoubleArray = BasicArray<Double>;

export function doubleArray(...bounds: number[]): DoubleArray {
  return arrayOf(DOUBLE_ZERO, bounds);
}
