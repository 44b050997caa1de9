import { IdSet, predecessorsIn } from "@ungoto/base";
import { dropsGosubs, type Program, type Step } from "@ungoto/lower/ir";
import type { Jumps } from "./jumps.ts";
import { findRecursions } from "./recursion.ts";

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
  const mainland = new IdSet(0, [program.entry]);
  for (const { steps, calls } of findRecursions(program, reachable, jumps.both, jumps.callee)) {
    if (calls.every((step) => jumps.isRunaway(step))) continue;
    for (const step of steps) if (isFinal(step)) reentrant.push(step);
    mainland.addAll(calls.filter(isFinal));
  }
  const mainLoop = new IdSet<Step>(0);
  if (reentrant.length > 0) {
    const predecessors = predecessorsIn(mainland.spread(next).items.filter(isFinal), next);
    mainLoop.addAll(reentrant.filter((step) => mainland.has(step))).spread(predecessors);
  }
  return (from, to) =>
    (mainLoop.has(to) && !mainLoop.has(from)) || (dropsGosubs(from) && returning.has(to));
}
