import { append, reach } from "@ungoto/base";
import { replacedAt } from "@ungoto/flow/data/uses";
import { calleeOf, evaluatedBy, variablesIn, type Step, type Variable } from "@ungoto/lower/ir";
import { shared, type Subject } from "../subject.ts";

/** How many steps a search follows before it takes the value to be used: fewer in a long program. */
function budgetOf({ program }: Subject): number {
  return program.steps.length < 4000 ? 4000 : 150;
}

/** The variables whose values each step uses. */
export const usesOf = shared((): ((step: Step) => Set<Variable>) => {
  const known = new Map<Step, Set<Variable>>();
  return (step) => {
    let used = known.get(step);
    if (!used) {
      known.set(step, (used = new Set()));
      for (const expression of evaluatedBy(step.operation)) variablesIn(expression, used);
    }
    return used;
  };
});

/** Where each RETURN can come back to. Subroutines that share code are taken as one. */
const returnSitesOf = shared(({ flow, dominators }): Map<Step, Step[]> => {
  const calls = new Map<Step, Step[]>();
  for (const step of flow.reachable) {
    const callee = calleeOf(step);
    if (callee) append(calls, callee, step);
  }
  const onward = (step: Step): Step[] => flow.across(step).filter((to) => flow.returning.has(to));
  const inside = reach(calls.keys(), onward);
  const sites = new Map<Step, Step[]>();
  for (const entry of calls.keys()) {
    if (sites.has(entry)) continue;
    const body = reach([entry], (step) => [
      ...onward(step),
      ...dominators
        .predecessors(step)
        .filter((from) => inside.has(from) && calleeOf(from) !== step),
    ]);
    const after = [...body].flatMap((step) => calls.get(step) ?? []).flatMap(({ next }) => next);
    for (const step of body) sites.set(step, after);
  }
  return sites;
});

/**
 * If nothing can use the value that `variable` has on reaching `starts`, the steps that replace
 * it; there are none if the program always ends first. Undefined if it may be used.
 */
export function overwriters(
  subject: Subject,
  variable: Variable,
  starts: Step[],
): Step[] | undefined {
  const uses = usesOf(subject);
  const found = new Set<Step>();
  const budget = budgetOf(subject);
  // A RETURN leads to every caller only if the search did not come in by a GOSUB.
  const [free, held] = [new Set(starts), new Set<Step>()];
  for (const seen of [free, held]) {
    for (const step of seen) {
      if (uses(step).has(variable) || free.size + held.size > budget) return undefined;
      if (step.operation.kind === "act" && replacedAt(step).includes(variable)) {
        found.add(step);
        continue;
      }
      const callee = calleeOf(step);
      if (callee) held.add(callee);
      const isExit = step.operation.kind === "return" && seen === free;
      const onward = isExit ? (returnSitesOf(subject).get(step) ?? []) : subject.flow.across(step);
      if (onward.length > budget) return undefined;
      for (const next of onward) seen.add(next);
    }
  }
  return [...found];
}
