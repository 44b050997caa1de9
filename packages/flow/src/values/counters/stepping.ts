import { append } from "@ungoto/base";
import {
  assignmentAt,
  variableOf,
  writtenAt,
  type ActionOf,
  type Expression,
  type Step,
  type Target,
  type Variable,
} from "@ungoto/lower/ir";
import { callOf, operationOf } from "../patterns.ts";

/** What an assignment adds to its own variable, or to an element of its own array; else undefined. */
export function amountsOf({ target, value }: ActionOf<"assign">): Expression[] | undefined {
  const terms = termsOf(value);
  const own = terms.findIndex(
    (term) => term.kind === target.kind && variableOf(term as typeof target) === variableOf(target),
  );
  return own >= 0 && terms.length > 1 ? terms.toSpliced(own, 1) : undefined;
}

/** By variable, the steps like `S=S1` where S1 is only ever a saved copy of S. */
export function restoresIn(steps: Step[]): Map<Variable, Step[]> {
  const sourceAt = (step: Step): Variable | undefined => {
    const action = assignmentAt(step);
    const isCopy = action?.target.kind === "variable" && action.value.kind === "variable";
    return isCopy ? variableOf(action.value as Target) : undefined;
  };
  const stores = new Map<Variable, Step[]>();
  for (const step of steps) for (const variable of writtenAt(step)) append(stores, variable, step);
  const restores = new Map<Variable, Step[]>();
  for (const [variable, own] of stores) {
    for (const step of own) {
      const saves = stores.get(sourceAt(step) as Variable);
      if (saves?.every((save) => sourceAt(save) === variable)) append(restores, variable, step);
    }
  }
  return restores;
}

function termsOf(expression: Expression): Expression[] {
  const narrowing = callOf(expression, "narrow");
  if (narrowing) return termsOf(narrowing.args[0]);
  const sum = operationOf(callOf(expression, "whole")?.args[0] ?? expression, "+", "-");
  if (!sum) return [expression];
  const { left, operator, right } = sum;
  return [...termsOf(left), operator === "+" ? right : { kind: "negate", operand: right }];
}
