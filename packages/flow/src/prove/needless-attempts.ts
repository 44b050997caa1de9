import { canFail, expressionsOf, typeOf, type Action, type Expression } from "@ungoto/lower/ir";
import { magnitudeOf } from "../values/numbers.ts";
import type { Evidence, Proving } from "./proof.ts";

/**
 * Before: try { count++; } catch (error) { ... }
 * After:  count++;
 */
export function dropNeedlessAttempts(proving: Proving): void {
  for (const step of proving.program.steps) {
    const { operation } = step;
    if (operation.kind !== "attempt") continue;
    if (canActionFail(operation.action, proving.evidenceAt(step))) continue;
    step.operation = operation.guards
      ? { kind: "skip" }
      : { kind: "act", action: operation.action };
    step.next = [step.next[0]];
  }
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
function canOverflow(item: Expression, evidence: Evidence): boolean {
  const { machine } = evidence;
  if (machine.numbers !== "native" || typeOf(item) !== "number") return false;
  return magnitudeOf(evidence.numbersOf(item)) >= machine.overflowLimit;
}
