import { cyclesIn, predecessorsIn, reach } from "@ungoto/base";
import { call } from "../build.ts";
import { calleeOf, isProcedureCall, REQUIRE_ROOM, stopsOrWaits } from "../ir/calls.ts";
import { insertBefore, type Program, type Step } from "../ir/program.ts";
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
  const into = (step: Step): Step[] => step.next.concat(calleeOf(step) ?? []);
  const cycles = cyclesIn(new Set(steps.filter((step) => !stopsOrWaits(step))), into);
  const recursing = calls.filter((step) =>
    cycles.some((cycle) => cycle.has(step) && cycle.has(calleeOf(step) as Step)),
  );
  if (recursing.length === 0) return;
  const inMain = reach([entry], ({ next }) => next);
  const ending = reach(
    steps.filter(stopsOrWaits),
    predecessorsIn(steps, (step) =>
      recursing.includes(step) ? [calleeOf(step) as Step] : step.next,
    ),
  );
  for (const step of recursing.filter((each) => !inMain.has(each) || !ending.has(each))) {
    insertBefore(program, step, {
      kind: "act",
      action: { kind: "evaluate", expression: call(REQUIRE_ROOM) },
    });
    states.noteFallible(step);
  }
}
