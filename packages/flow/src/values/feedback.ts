import { append, cyclesIn } from "@ungoto/base";
import { variableOf, variablesIn, type ActionOf, type Variable } from "@ungoto/lower/ir";

type Assignment = ActionOf<"assign">;

/** The assignments that can work on their own results, and so give ever new values. */
export function feedingBack(assignments: Assignment[]): Set<Assignment> {
  const sources = new Map(assignments.map((it) => [it, variablesIn(it.value)]));
  const feeds = new Map<Variable, Variable[]>();
  for (const [{ target }, variables] of sources) {
    for (const source of variables) append(feeds, source, variableOf(target));
  }
  const cycleOf = new Map<Variable, Set<Variable>>();
  for (const cycle of cyclesIn(new Set(feeds.keys()), (source) => feeds.get(source) ?? [])) {
    for (const variable of cycle) cycleOf.set(variable, cycle);
  }
  return new Set(
    assignments.filter((assignment) => {
      const { target, value } = assignment;
      const cycle = cycleOf.get(variableOf(target));
      if (!cycle || value.kind === "variable" || value.kind === "element") return false;
      return [...(sources.get(assignment) ?? [])].some((source) => cycle.has(source));
    }),
  );
}
