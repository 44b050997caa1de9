import { append } from "@ungoto/base";
import {
  assignmentAt,
  variableOf,
  type ActionOf,
  type Expression,
  type Step,
  type Target,
  type Variable,
} from "@ungoto/lower/ir";
import { callOf, operationOf } from "../patterns.ts";
import type { World } from "../world.ts";

/** What an assignment adds to its own variable, or to an element of its own array; else undefined. */
export function amountsOf({ target, value }: ActionOf<"assign">): Expression[] | undefined {
  if (value.kind !== "arithmetic" && value.kind !== "builtin") return undefined;
  const terms = termsOf(value);
  const own = terms.findIndex(
    (term) => term.kind === target.kind && variableOf(term as typeof target) === variableOf(target),
  );
  return own >= 0 && terms.length > 1 ? terms.toSpliced(own, 1) : undefined;
}

/** By variable, the steps like `S=S1` where S1 is only ever a saved copy of S. */
export function restoresIn(
  ids: Int32Array,
  steps: Step[],
  { writes, variables }: World,
): Map<Variable, number[]> {
  const sources = new Map<number, Variable>();
  /** For each variable, what all its stores copy, if they agree. */
  const saved = new Map<Variable, Variable | undefined>();
  for (const id of ids) {
    const action = assignmentAt(steps[id]);
    const isCopy = action?.target.kind === "variable" && action.value.kind === "variable";
    const source = isCopy ? variableOf(action.value as Target) : undefined;
    if (source) sources.set(id, source);
    for (let at = writes.starts[id]; at < writes.starts[id + 1]; at++) {
      const variable = variables[writes.targets[at]];
      saved.set(
        variable,
        !saved.has(variable) || saved.get(variable) === source ? source : undefined,
      );
    }
  }
  const restores = new Map<Variable, number[]>();
  for (const [id, source] of sources) {
    const variable = variables[writes.targets[writes.starts[id]]];
    if (saved.get(source) === variable) append(restores, variable, id);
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
