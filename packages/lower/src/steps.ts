// What several passes do with all of a program's steps.
import type { Target } from "./ir/expression.ts";
import type { Operation, Program, Step } from "./ir/program.ts";
import { mapAction, mapOperation, mapTargets, rewriteAction, type Rewrite } from "./ir/walk.ts";

type StepOf<Kind> = Step & { operation: { kind: Kind } };

export function stepsOfKind<Kind extends Operation["kind"]>(
  { steps }: Program,
  kind: Kind,
): StepOf<Kind>[] {
  return steps.filter((step): step is StepOf<Kind> => step.operation.kind === kind);
}

/** A step's successors and, for a call, its callee. */
export function onwardAndInto({ operation, next }: Step): Step[] {
  return operation.kind === "call" ? [...next, operation.callee] : next;
}

/** Rewrites all that is evaluated and all that is stored in, by steps and by unpaired loops. */
export function rewriteUses(
  { steps }: Program,
  value: Rewrite,
  target: (old: Target) => Target,
): void {
  for (const step of steps) {
    step.operation = mapOperation(step.operation, value);
    rewriteAction(step, (action) => mapTargets(action, target));
    if (step.operation.kind !== "for") continue;
    const { loop } = step.operation;
    loop.test = value(loop.test);
    loop.advance &&= mapTargets(mapAction(loop.advance, value), target) as typeof loop.advance;
  }
}
