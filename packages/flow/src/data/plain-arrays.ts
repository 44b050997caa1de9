import { callFlowOf, reference, variablesIn, type Expression, type Step } from "@ungoto/lower/ir";
import { LookBack } from "./look-back.ts";
import { addTouched, stepsUsing } from "./uses.ts";
import type { DataState } from "./webs.ts";

/**
 * A DIM that can only meet its array untouched simply makes the array.
 *
 *     w = numberArray(); w.dim(h, v);    =>    w = numberArray(h, v);
 */
export function makeArraysAtDim({ program }: DataState): void {
  const { steps } = callFlowOf(program);
  let back: LookBack | undefined;
  let touches: ReturnType<typeof stepsUsing> | undefined;
  for (const step of steps) {
    const { operation } = step;
    if (operation.kind !== "act" || operation.action.kind !== "dim") continue;
    back ??= new LookBack(program);
    touches ??= stepsUsing(steps, addTouched);
    if (back.isSpent) return;
    const { array, bounds } = operation.action;
    const isUntouched = back.latest([step], { doers: touches.get(array) ?? [] }).every(blanks);
    if (!isUntouched || bounds.some((bound) => variablesIn(bound).has(array))) continue;
    const value: Expression = { kind: "newArray", type: array.type, bounds };
    step.operation = { kind: "act", action: { kind: "assign", target: reference(array), value } };
  }
}

function blanks({ operation }: Step): boolean {
  if (operation.kind !== "act" || operation.action.kind !== "assign")
    return operation.kind === "clear";
  return operation.action.value.kind === "newArray" && operation.action.value.bounds.length === 0;
}
