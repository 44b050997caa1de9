import {
  acting,
  actionOf,
  assigning,
  assignmentAt,
  variablesIn,
  type ActionOf,
  type Step,
} from "@ungoto/lower/ir";
import { LookBack } from "./look-back.ts";
import { stepsBy, touchedAt } from "./uses.ts";
import type { DataState } from "./webs.ts";

/**
 * A DIM that can only meet its array untouched simply makes the array.
 *
 *     w = numberArray(); w.dim(h, v);    =>    w = numberArray(h, v);
 */
export function makeArraysAtDim({ program }: DataState): void {
  const dims = program.steps.filter(
    ({ operation }) => operation.kind === "act" && operation.action.kind === "dim",
  );
  if (dims.length === 0) return;
  const back = new LookBack(program);
  const touches = stepsBy(back.flow.steps, touchedAt);
  for (const step of dims) {
    if (back.isSpent || !back.flow.reachable.has(step)) continue;
    const { array, bounds } = actionOf(step.operation) as ActionOf<"dim">;
    const isUntouched = back.latest([step], { doers: touches.get(array) ?? [] }).every(blanks);
    if (!isUntouched || bounds.some((bound) => variablesIn(bound).has(array))) continue;
    step.operation = acting(assigning(array, { kind: "newArray", type: array.type, bounds }));
  }
}

function blanks(step: Step): boolean {
  const value = assignmentAt(step)?.value;
  return (
    step.operation.kind === "clear" || (value?.kind === "newArray" && value.bounds.length === 0)
  );
}
