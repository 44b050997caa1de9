import {
  canFail,
  expressionsOf,
  typeOf,
  type Action,
  type Expression,
  type Step,
} from "@ungoto/lower/ir";
import { magnitudeOf } from "../values/numbers.ts";
import type { Evidence } from "./proof.ts";

/**
 * Before: try { count++; } catch (error) { ... }
 * After:  count++;
 */
export function dropNeedlessAttempt(step: Step, evidence: Evidence): void {
  const { operation } = step;
  if (operation.kind !== "attempt" || canActionFail(operation.action, evidence)) return;
  step.operation = operation.guards ? { kind: "skip" } : { kind: "act", action: operation.action };
  step.next = [step.next[0]];
}

function canActionFail(action: Action, evidence: Evidence): boolean {
  if (expressionsOf(action).some(canFail)) return true;
  switch (action.kind) {
    case "assign":
      return canFail(action.target);
    case "print":
      return action.device !== undefined || action.items.some((it) => canOverflow(it, evidence));
    default:
      return action.kind === "input" || action.kind === "dim";
  }
}

/** Native mode reports an overflow when it prints the number. */
function canOverflow(item: Expression, { machine, numbersOf }: Evidence): boolean {
  if (machine.numbers !== "native" || typeOf(item) !== "number") return false;
  return magnitudeOf(numbersOf(item)) >= machine.overflowLimit;
}
