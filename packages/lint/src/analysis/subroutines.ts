import { reach } from "@ungoto/base";
import { calleeOf, type Step } from "@ungoto/lower/ir";
import { shared } from "../subject.ts";

/**
 * For each step of a subroutine as a reader sees it, that subroutine's first step. It holds what
 * is written between its start and the next subroutine's, and is on a way to a RETURN.
 */
export const subroutinesOf = shared(({ flow }): Map<Step, Step> => {
  const entries = [...new Set([...flow.reachable].flatMap((step) => calleeOf(step) ?? []))]
    .filter((entry) => flow.returning.has(entry))
    .sort((first, second) => first.origin.index - second.origin.index);
  const owners = new Map<Step, Step>();
  entries.forEach((entry, at) => {
    const end = entries[at + 1]?.origin.index ?? Infinity;
    const isInside = (step: Step): boolean =>
      step.origin.index >= entry.origin.index &&
      step.origin.index < end &&
      flow.returning.has(step);
    for (const step of reach([entry], (from) => flow.across(from).filter(isInside)))
      owners.set(step, entry);
  });
  return owners;
});
