import { append, IdSet } from "@ungoto/base";
import { calleeOf, type CallFlow, type Step } from "@ungoto/lower/ir";
import type { Mask } from "./store.ts";
import type { World } from "./world.ts";

/** How a GOSUB can come back. */
export interface Subroutine {
  /** What it can change on the way to a RETURN. A path that never returns does not count. */
  changes: Mask;
  calls: number[];
}

/** By the id of a call that can come back, its subroutine; by that of a RETURN, those that it ends. */
export type Subroutines = Map<number, Subroutine[]>;

/** Subroutines can share any amount of code, so searching them all could be quadratic. */
const VISITS_PER_STEP = 20;
const SPARE_VISITS = 100_000;

/** Once the budget is spent, the rest share one cautious summary. */
export function subroutinesOf(flow: CallFlow, { writes, layout, variables }: World): Subroutines {
  const subroutines: Subroutines = new Map();
  if (flow.returning.size === 0) return subroutines;
  let budget = flow.reachable.size * VISITS_PER_STEP + SPARE_VISITS;
  const found = new IdSet<Step>(writes.length);
  const isReturning = (step: Step): boolean => flow.returning.has(step);

  function search(start: Step, successors: (step: Step) => Step[]): Step[] {
    found.clear().add(start);
    budget -= found.spread(successors, isReturning).size;
    return found.items;
  }

  function changedIn(steps: Step[]): Set<number> {
    const changed = new Set<number>();
    for (let at = 0; at < steps.length; at++) {
      const slots = writes[steps[at].id];
      for (let index = 0; index < slots.length; index++) changed.add(slots[index]);
    }
    return changed;
  }

  function summarise(changed: Iterable<number>, steps: Step[]): Subroutine {
    const changes = layout.maskOf([...changed].filter((slot) => !variables[slot].perCall));
    const subroutine = { changes, calls: [] };
    for (const step of steps)
      if (step.operation.kind === "return") append(subroutines, step.id, subroutine);
    return subroutine;
  }

  let cautious: Subroutine | undefined;
  const byCallee = new Map<Step, Subroutine>();
  for (const step of flow.reachable.items) {
    const callee = calleeOf(step);
    if (!callee || !isReturning(callee)) continue;
    const subroutine =
      byCallee.get(callee) ??
      (budget < 0
        ? (cautious ??= summarise(variables.keys(), flow.steps))
        : summarise(changedIn(search(callee, flow.into)), search(callee, flow.across)));
    byCallee.set(callee, subroutine);
    subroutine.calls.push(step.id);
    subroutines.set(step.id, [subroutine]);
  }
  return subroutines;
}
