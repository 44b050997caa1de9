import {
  actionOf,
  calleeOf,
  writtenBy,
  type CallFlow,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import type { Mask } from "./store.ts";
import type { World } from "./world.ts";

/** How a GOSUB can come back. */
export interface Subroutine {
  returns: Step[];
  /** What it can change on the way there. A path that never returns does not count. */
  changes: Mask;
}

/** Subroutines can share any amount of code, so searching them all could be quadratic. */
const VISITS_PER_STEP = 20;
const SPARE_VISITS = 100_000;

/** By their first steps. Once the budget is spent, the rest share one cautious summary. */
export function subroutinesOf(flow: CallFlow, world: World): Map<Step, Subroutine> {
  let budget = flow.reachable.size * VISITS_PER_STEP + SPARE_VISITS;
  const summarise = (returns: Iterable<Step>, changed: Iterable<Variable>): Subroutine => ({
    returns: [...returns].filter(({ operation }) => operation.kind === "return"),
    changes: world.layout.maskOf([...changed].filter((variable) => !variable.perCall)),
  });
  const search = (start: Step, successors: (step: Step) => Step[]): Set<Step> => {
    const found = new Set([start]);
    for (const step of found) {
      for (const next of successors(step)) if (flow.returning.has(next)) found.add(next);
    }
    budget -= found.size;
    return found;
  };
  const cautious = summarise(flow.reachable, world.variables);
  const subroutines = new Map<Step, Subroutine>();
  for (const step of flow.reachable) {
    const callee = calleeOf(step);
    if (!callee || subroutines.has(callee) || !flow.returning.has(callee)) continue;
    if (budget < 0) {
      subroutines.set(callee, cautious);
      continue;
    }
    const changed = new Set<Variable>();
    for (const { operation } of search(callee, flow.into)) {
      const action = actionOf(operation);
      if (action) for (const variable of writtenBy(action)) changed.add(variable);
    }
    subroutines.set(callee, summarise(search(callee, flow.across), changed));
  }
  return subroutines;
}
