import { IdSet } from "@ungoto/base";
import { calleeOf, type Step } from "@ungoto/lower/ir";
import { shared } from "../subject.ts";

/** The steps at which subroutines that can return are entered, in the listing's order. */
export const entriesOf = shared(({ flow }): Step[] => {
  const entries = new Set<Step>();
  for (const step of flow.reachable.items) {
    const callee = calleeOf(step);
    if (callee && flow.returning.has(callee)) entries.add(callee);
  }
  return [...entries].sort((first, second) => first.origin.index - second.origin.index);
});

/**
 * By the id of each step of a subroutine as a reader sees it, that subroutine's first step. It holds
 * what is written between its start and the next subroutine's, and is on a way to a RETURN.
 */
export const subroutinesOf = shared((subject): (Step | undefined)[] => {
  const { flow, program } = subject;
  const entries = entriesOf(subject);
  const owners = new Array<Step>(program.steps.length);
  const body = new IdSet<Step>(program.steps.length);
  entries.forEach((entry, at) => {
    const end = entries[at + 1]?.origin.index ?? Infinity;
    const isInside = (step: Step): boolean =>
      step.origin.index >= entry.origin.index &&
      step.origin.index < end &&
      flow.returning.has(step);
    body.clear().add(entry);
    for (const { id } of body.spread(flow.across, isInside).items) owners[id] = entry;
  });
  return owners;
});
