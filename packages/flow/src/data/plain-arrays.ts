import { reference, variablesIn, type Expression } from "@ungoto/lower/ir";
import { LookBack } from "./look-back.ts";
import { readAt, replacedAt, stepsBy } from "./uses.ts";
import type { DataState } from "./webs.ts";

/**
 * A DIM that can only meet its array untouched simply makes the array.
 *
 *     w = numberArray(); w.dim(h, v);    =>    w = numberArray(h, v);
 */
export function makeArraysAtDim({ program }: DataState): void {
  const back = new LookBack(program);
  const touches = stepsBy(back.steps, (step) =>
    [...readAt(step), ...replacedAt(step)].filter(({ isArray }) => isArray),
  );
  for (const step of back.steps) {
    const { operation } = step;
    if (back.isSpent) return;
    if (operation.kind !== "act" || operation.action.kind !== "dim") continue;
    const { array, bounds } = operation.action;
    const doers = new Set(touches.get(array));
    const isUntouched = [...back.latest([step], { doers })].every(({ operation: last }) => {
      if (last.kind !== "act" || last.action.kind !== "assign") return last.kind === "clear";
      return last.action.value.kind === "newArray" && last.action.value.bounds.length === 0;
    });
    if (!isUntouched || bounds.some((bound) => variablesIn(bound).has(array))) continue;
    const value: Expression = { kind: "newArray", type: array.type, bounds };
    step.operation = { kind: "act", action: { kind: "assign", target: reference(array), value } };
  }
}
