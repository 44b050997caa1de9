import { INTEGERS } from "@ungoto/syntax/dialects";
import { canFail } from "./effects.ts";
import type { Expression } from "./expression.ts";
import type { Loop, Machine } from "./program.ts";
import { somePart } from "./walk.ts";

/** A step below this is lost in rounding long before the counter is the largest number. */
const HARMLESS_STEP = 1e25;

/** Whether a loop's NEXT might take the counter past what it can hold. */
export function canOverflow({ advance, bounds }: Loop): boolean {
  const isRisk = (part: Expression): boolean =>
    (part.kind === "builtin" && part.builtin.range?.whole === true) ||
    (part.kind === "number" && part.value > HARMLESS_STEP) ||
    (part.kind === "variable" && bounds.includes(part.variable));
  return advance !== undefined && canFail(advance.value) && somePart(advance.value, isRisk);
}

/** A literal's value, or else 0. */
function roughly(value: Expression): number {
  if (value.kind === "negate") return -roughly(value.operand);
  return value.kind === "number" ? value.value : 0;
}

/** Whether the listing's own constants leave a loop no way to run out but by overflow. */
export function mustOverflow({ advance, test }: Loop, { overflowLimit }: Machine): boolean {
  const isWhole = advance?.value.kind === "builtin";
  const sum = advance?.value.kind === "builtin" ? advance.value.args[0] : advance?.value;
  if (sum?.kind !== "arithmetic" || test.kind !== "compare") return false;
  const last = roughly(test.right) + roughly(sum.right) * (sum.operator === "-" ? -1 : 1);
  return isWhole ? last < INTEGERS.min || last > INTEGERS.max : Math.abs(last) > overflowLimit;
}
