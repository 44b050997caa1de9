import { groupBy, IdSet } from "@ungoto/base";
import { calleeOf, type Step, type Variable } from "@ungoto/lower/ir";
import { shared, type Subject } from "../subject.ts";
import { entriesOf } from "./subroutines.ts";

/** How many steps a search follows before it takes the value to be used: fewer in a long program. */
function budgetOf({ program }: Subject): number {
  return program.steps.length < 4000 ? 4000 : 150;
}

/** By its id, where each RETURN can come back to. Subroutines that share code are taken as one. */
const returnSitesOf = shared((subject): Step[][] => {
  const { flow, program, dominators } = subject;
  const { length } = program.steps;
  const entries = entriesOf(subject);
  const calls = groupBy(flow.reachable.items.filter(calleeOf), calleeOf);
  const inside = new IdSet(length, entries).spread(flow.across, (to) => flow.returning.has(to));
  const sites = new Array<Step[]>(length);
  const body = new IdSet<Step>(length);
  for (const entry of entries) {
    if (sites[entry.id]) continue;
    body.clear().add(entry);
    body.spread(
      (step) =>
        flow
          .across(step)
          .concat(dominators.predecessors(step).filter((it) => calleeOf(it) !== step)),
      (step) => inside.has(step),
    );
    const after = body.items.flatMap((step) => calls.get(step) ?? []).flatMap(({ next }) => next);
    for (const step of body.items) sites[step.id] = after;
  }
  return sites;
});

/** A RETURN leads to every caller only if the search is `free`: it did not come in by a GOSUB. */
const searchesOf = shared(({ program }) => ({
  free: new IdSet<Step>(program.steps.length),
  held: new IdSet<Step>(program.steps.length),
}));

/**
 * If nothing can use the value that `variable` has on reaching `starts`, the steps that replace
 * it; there are none if the program always ends first. Undefined if it may be used.
 */
export function overwriters(
  subject: Subject,
  variable: Variable,
  starts: Step[],
): Step[] | undefined {
  const found: Step[] = [];
  const budget = budgetOf(subject);
  const { free, held } = searchesOf(subject);
  free.clear().addAll(starts);
  held.clear();
  for (const seen of [free, held]) {
    for (let done = 0; done < seen.size; done++) {
      const step = seen.items[done];
      if (subject.usesAt(step).includes(variable) || free.size + held.size > budget) return;
      if (subject.replacesAt(step).includes(variable) && step.operation.kind === "act") {
        if (seen === free || !free.has(step)) found.push(step);
        continue;
      }
      const { operation } = step;
      const { kind } = operation;
      if (kind === "call") held.add(operation.callee);
      const isExit = kind === "return" && seen === free;
      const onward = isExit
        ? (returnSitesOf(subject)[step.id] ?? [])
        : kind === "call"
          ? subject.flow.across(step)
          : step.next;
      if (onward.length > budget) return;
      seen.addAll(onward);
    }
  }
  return found;
}
