import { cyclesIn, predecessorsIn, reach } from "@ungoto/base";
import { dropsGosubs, type Program, type Step } from "@ungoto/lower/ir";
import type { Jumps } from "./jumps.ts";

export type EscapeTest = (from: Step, to: Step) => boolean;

/**
 * Finds the jumps that abandon every pending GOSUB, so that a subroutine which makes one must hand
 * control back to the main routine: those into a main loop that calls it again, where going on
 * from inside it would be recursion, and those after a CLEAR, which forgets where to return.
 */
export function findEscapes(program: Program, jumps: Jumps): EscapeTest {
  const { reachable, returning, next } = jumps;
  const isFinal = (step: Step): boolean => !returning.has(step);
  const reentrant: Step[] = [];
  const callsAgain: Step[] = [];
  for (const cycle of cyclesIn(reachable, jumps.both)) {
    const calls = [...cycle].filter((step) => cycle.has(jumps.callee(step) as Step));
    if (calls.every((step) => jumps.runaways.has(step))) continue;
    for (const step of cycle) if (isFinal(step)) reentrant.push(step);
    for (const step of calls) if (isFinal(step)) callsAgain.push(step);
  }
  const mainland = reach([program.entry, ...callsAgain], next);
  const predecessors = predecessorsIn([...mainland].filter(isFinal), next);
  const mainLoop = reach(
    reentrant.filter((step) => mainland.has(step)),
    predecessors,
  );
  return (from, to) =>
    (mainLoop.has(to) && !mainLoop.has(from)) || (dropsGosubs(from) && returning.has(to));
}
