import { assignmentAt, isHarmless, type Step, type Variable } from "@ungoto/lower/ir";
import type { DataState } from "./webs.ts";

/**
 * Takes out harmless stores that are always overwritten before a read. Those to a variable that
 * is never read at all are left for the emitter, which says so in a comment.
 */
export function removeDeadStores(state: DataState): void {
  const { webs } = state;
  const read = new Set<Variable>();
  for (const { variable, reads } of webs) if (reads.length > 0) read.add(variable);
  const isIdle = (step: Step): boolean => {
    const action = assignmentAt(step);
    if (action?.target.kind !== "variable" || !isHarmless(action.value)) return false;
    return step.origin.keyword !== "LET" || read.has(action.target.variable);
  };
  state.webs = webs.filter(({ reads, stores }) => {
    if (reads.length > 0 || !stores.every(isIdle)) return true;
    for (const step of stores) step.operation = { kind: "skip" };
    return false;
  });
}
