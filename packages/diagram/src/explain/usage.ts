import { usedAt } from "@ungoto/flow";
import {
  actionOf,
  evaluatedBy,
  partsOf,
  targetsOf,
  writtenAt,
  type Action,
  type ExpressionOf,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import type { Model } from "../model/model.ts";

/** Where a variable comes up in the steps that can run. */
export interface Usage {
  stores: { step: Step; action: Action }[];
  reads: Step[];
  /** For an array, each element that is read or set. */
  elements: ExpressionOf<"element">[];
}

export function readIn(step: Step): Variable[] {
  return usedAt(step).filter(isListed);
}

export function changedIn(step: Step): Variable[] {
  return writtenAt(step).filter((it, at, all) => isListed(it) && all.indexOf(it) === at);
}

function isListed({ role }: Variable): boolean {
  return role === "listing";
}

export function findUsage({ program, values }: Model): Map<Variable, Usage> {
  const usage = new Map<Variable, Usage>(
    program.variables.filter(isListed).map((it) => [it, { stores: [], reads: [], elements: [] }]),
  );
  for (const step of program.steps) {
    if (!values.isReachable(step)) continue;
    const action = actionOf(step.operation);
    for (const variable of readIn(step)) usage.get(variable)?.reads.push(step);
    for (const variable of changedIn(step)) {
      usage.get(variable)?.stores.push({ step, action: action as Action });
    }
    const targets = action ? targetsOf(action) : [];
    for (const part of partsOf(evaluatedBy(step.operation)).concat(targets)) {
      if (part.kind === "element") usage.get(part.array)?.elements.push(part);
    }
  }
  return usage;
}
