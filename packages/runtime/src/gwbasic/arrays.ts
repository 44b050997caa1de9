import type { BasicArray } from "../core/arrays.ts";
import { machine } from "../core/machine.ts";
import type { DoubleArray } from "../double/common.ts";
import { fail } from "./errors.ts";

export function erase(array: BasicArray<number> | BasicArray<string> | DoubleArray): void {
  array.erase();
}

/** The base can be changed only once, and before any array is made. */
export function optionBase(base: number, hasArrays = false): void {
  const { session } = machine;
  if (base !== session.arrayBase && (hasArrays || base === 0)) fail("Duplicate Definition");
  session.arrayBase = base;
}
