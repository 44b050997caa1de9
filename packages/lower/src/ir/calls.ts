import { predecessorsIn, reach } from "@ungoto/base";
import type { Builtin } from "@ungoto/syntax/builtin";
import type { Program, Step } from "./program.ts";
import { actionOf, evaluatedBy, somePart } from "./walk.ts";

/** How control moves between steps, given which subroutines ever come back. */
export interface CallFlow {
  /** The steps from which the pending GOSUB's RETURN can be reached. */
  returning: Set<Step>;
  /** Successors without entering a GOSUB: a call leads to where it comes back, if it can. */
  across(step: Step): Step[];
  /** The same, and a call also leads to its callee. */
  into(step: Step): Step[];
  /** The steps that some path from the start reaches. */
  reachable: Set<Step>;
}

export function calleeOf(step: Step): Step | undefined {
  return step.operation.kind === "call" ? step.operation.callee : undefined;
}

export function dropsGosubs({ operation }: Step): boolean {
  return operation.kind === "clear" || operation.kind === "unwind";
}

/** Whether a GOSUB is pending, in the running procedure if there is one. */
export const IS_IN_SUBROUTINE: Builtin = {
  name: "isInSubroutine",
  result: "boolean",
  effect: "reads",
  fails: false,
};

/** Fails if too many GOSUBs are pending. */
export const REQUIRE_ROOM: Builtin = {
  name: "requireRoom",
  result: "void",
  effect: "writes",
  fails: true,
};

export function isProcedureCall(step: Step): boolean {
  return calleeOf(step)?.origin.isHeading === true;
}

/** A sound or a delay also waits, but not for the player. */
function waitsForAnswer({ waits, result }: Builtin): boolean {
  return waits === true && result !== "void";
}

export function stopsOrWaits(step: Step): boolean {
  return (
    step.next.length === 0 ||
    dropsGosubs(step) ||
    actionOf(step.operation)?.kind === "input" ||
    evaluatedBy(step.operation).some((each) =>
      somePart(each, (part) => part.kind === "builtin" && waitsForAnswer(part.builtin)),
    )
  );
}

export function callFlowOf(program: Program): CallFlow {
  const withCallee = (step: Step, next: Step[]): Step[] => {
    const callee = calleeOf(step);
    return callee ? [callee, ...next] : next;
  };
  const predecessors = predecessorsIn(program.steps, (step) => withCallee(step, step.next));
  const returning = new Set(program.steps.filter(({ operation }) => operation.kind === "return"));
  for (const step of returning) {
    for (const from of predecessors(step)) {
      const needed = calleeOf(from) ? withCallee(from, from.next) : [];
      if (!dropsGosubs(from) && needed.every((part) => returning.has(part))) {
        returning.add(from);
      }
    }
  }
  const across = (step: Step): Step[] => {
    const callee = calleeOf(step);
    return callee && !returning.has(callee) ? [] : step.next;
  };
  const into = (step: Step): Step[] => withCallee(step, across(step));
  return { returning, across, into, reachable: reach([program.entry], into) };
}
