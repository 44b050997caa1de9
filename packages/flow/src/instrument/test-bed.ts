import { reach } from "@ungoto/base";
import {
  actionOf,
  addStep,
  calleeOf,
  insertAfter,
  insertBefore,
  waitsForUser,
  type Program,
  type Step,
} from "@ungoto/lower/ir";
import { divert, probeCall, tell } from "./calls.ts";
import { usedBy } from "./uses.ts";

interface TestBed {
  /** The first of the assignments that lead to the call, or the call itself. */
  start: Step;
  call: Step;
  /** Where the set-up ends, if the user has said. */
  setUpTo?: Step;
  /** Where the trial ends, if not at its RETURN. */
  until?: Step;
}

function withCallee(step: Step): Step[] {
  const callee = calleeOf(step);
  return callee ? [callee, ...step.next] : step.next;
}

/** Reports each DIM and DEF that the trial depends on, and gives how many things they make. */
function reportNeeds(program: Program, start: Step, setUp: Set<Step>): number {
  // A subroutine may fall or jump back into the main program, but that is no part of its needs.
  const trial = reach([start], (step) => (step.operation.kind === "clear" ? [] : withCallee(step)));
  const used = usedBy(trial);
  const needs = new Map<object, number>();
  for (const step of setUp) {
    const action = actionOf(step.operation);
    const made = action?.kind === "dim" ? action.array : action?.kind === "define" && action.callee;
    if (!made || !used.has(made) || trial.has(step)) continue;
    if (!needs.has(made)) needs.set(made, needs.size);
    insertAfter(program, step, tell("prepared", needs.get(made) as number));
  }
  return needs.size;
}

/**
 * Runs the listing as far as its set-up goes, then one subroutine, and then stops. Unless it is
 * named, the set-up ends where the listing first waits for the user or calls that subroutine,
 * once the subroutine's arrays and functions exist. Gives how many of those there are.
 */
export function buildTestBed(program: Program, { start, call, setUpTo, until }: TestBed): number {
  const callee = calleeOf(call) as Step;
  const done = addStep(program, { kind: "end" }, [], call.origin);
  call.next = [done];
  const setUp = reach([program.entry], withCallee);
  const needs = setUpTo ? 0 : reportNeeds(program, start, setUp);
  const ends = new Set([...setUp].filter(({ operation }) => operation.kind === "end"));
  const waits = [...setUp].filter(waitsForUser);
  insertBefore(program, done, tell("endTrial"));
  insertBefore(program, call, tell("startTrial"));
  if (until) divert(program, until, probeCall("isTrying", "boolean"), done);
  for (const step of new Set(setUpTo ? [setUpTo] : [callee, ...waits, ...ends])) {
    divert(program, step, probeCall("endsSetUp", "boolean", ends.has(step)), start);
  }
  return needs;
}
