import { cyclesIn, predecessorsIn, reach } from "@ungoto/base";
import { acting, evaluating } from "../build.ts";
import { calleeOf, isProcedureCall, REQUIRE_ROOM, stopsOrWaits } from "../ir/calls.ts";
import { insertBefore, type Program, type Step } from "../ir/program.ts";
import { onwardAndInto } from "../steps.ts";
import type { TrapStates } from "./trap-states.ts";

/**
 * Has each GOSUB that can recurse without end under a handler check for room, as a step that can
 * fail. Memory is not rationed, so a subroutine that only jumps back to the main loop is let be.
 */
export function checkRoomForGosubs(program: Program, states: TrapStates): void {
  const { steps, entry } = program;
  const calls = steps.filter(
    (step) => calleeOf(step) && !isProcedureCall(step) && states.handlersAt(step).length > 0,
  );
  if (calls.length === 0) return;
  const cycles = cyclesIn(
    steps.filter((step) => !stopsOrWaits(step)),
    onwardAndInto,
  );
  const cycleOf = new Map(
    cycles.flatMap((cycle) => [...cycle].map((step) => [step, cycle] as const)),
  );
  const recursing = new Set(calls.filter((step) => cycleOf.get(step)?.has(calleeOf(step) as Step)));
  if (recursing.size === 0) return;
  const inMain = reach([entry], ({ next }) => next);
  const ending = reach(
    steps.filter(stopsOrWaits),
    predecessorsIn(steps, (step) => (recursing.has(step) ? [calleeOf(step) as Step] : step.next)),
  );
  for (const step of recursing) {
    if (inMain.has(step) && ending.has(step)) continue;
    insertBefore(program, step, acting(evaluating(REQUIRE_ROOM)));
    states.noteFallible(step);
  }
}
