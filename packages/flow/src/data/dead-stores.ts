import { assignmentAt, isHarmless, type Step } from "@ungoto/lower/ir";
import type { DataState, Web } from "./webs.ts";

/**
 * Takes out harmless stores that are always overwritten before a read. Those to a variable that
 * is never read at all are left for the emitter, which says so in a comment.
 */
export function removeDeadStores(state: DataState): void {
  const { webs } = state;
  const read = new Set(
    webs.filter(({ reads }) => reads.length > 0).map(({ variable }) => variable),
  );
  const isIdle = (step: Step): boolean => {
    const action = assignmentAt(step);
    if (action?.target.kind !== "variable" || !isHarmless(action.value)) return false;
    return step.origin.keyword !== "LET" || read.has(action.target.variable);
  };
  const isDead = ({ reads, stores }: Web): boolean => reads.length === 0 && stores.every(isIdle);
  const dead = new Set(webs.filter(isDead));
  for (const { stores } of dead) for (const step of stores) step.operation = { kind: "skip" };
  state.webs = webs.filter((web) => !dead.has(web));
}
