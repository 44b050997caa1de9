import { procedure, READS, total } from "@ungoto/syntax/dialects";
import type { Expression } from "./expression.ts";
import type { Step } from "./program.ts";
import { actionOf, somePartAt } from "./walk.ts";

export function calleeOf(step: Step): Step | undefined {
  return step.operation.kind === "call" ? step.operation.callee : undefined;
}

export function dropsGosubs({ operation }: Step): boolean {
  return operation.kind === "clear" || operation.kind === "unwind";
}

/** Whether a GOSUB is pending, in the running procedure if there is one. */
export const IS_IN_SUBROUTINE = total("isInSubroutine", "boolean", READS);

/** Fails if too many GOSUBs are pending. */
export const REQUIRE_ROOM = procedure("requireRoom");

export function isProcedureCall(step: Step): boolean {
  return calleeOf(step)?.origin.isHeading === true;
}

/** A sound or a delay also waits, but not for the player. */
function waitsForAnswer(part: Expression): boolean {
  return part.kind === "builtin" && part.builtin.waits === true && part.builtin.result !== "void";
}

export function waitsForUser(step: Step): boolean {
  return actionOf(step.operation)?.kind === "input" || somePartAt(step, waitsForAnswer);
}

export function stopsOrWaits(step: Step): boolean {
  return step.next.length === 0 || dropsGosubs(step) || waitsForUser(step);
}
