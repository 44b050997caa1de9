import { append } from "@ungoto/base";
import {
  actionOf,
  evaluatedBy,
  operandsOf,
  targetsOf,
  variableOf,
  variablesIn,
  type Expression,
  type ExpressionOf,
  type Step,
  type Target,
  type Variable,
} from "@ungoto/lower/ir";
import { isVarptr } from "@ungoto/lower/memory/variable-pointers";
import { shared, type Subject } from "../subject.ts";

/** A variable or an element, at one place in the listing. */
export interface Mention {
  step: Step;
  target: Target;
}

export interface Mentions {
  reads: Map<Variable, Mention[]>;
  stores: Map<Variable, Mention[]>;
  dims: Map<Variable, { step: Step; bounds: Expression[] }[]>;
}

/** An expression and all its parts, outermost first. */
export function partsOf(expression: Expression, parts: Expression[] = []): Expression[] {
  parts.push(expression);
  for (const operand of operandsOf(expression)) partsOf(operand, parts);
  return parts;
}

/** Every part of all that a step evaluates. */
export function partsAt({ operation }: Step): Expression[] {
  const parts: Expression[] = [];
  for (const expression of evaluatedBy(operation)) partsOf(expression, parts);
  return parts;
}

/** The elements that a step reads or stores. */
export function elementsAt(step: Step): ExpressionOf<"element">[] {
  const action = actionOf(step.operation);
  const parts = [...(action ? targetsOf(action) : []), ...partsAt(step)];
  return parts.filter((part) => part.kind === "element");
}

/** Where each of the listing's variables is named, in order, whether or not that can run. */
export const mentionsOf = shared(({ program }): Mentions => {
  const mentions: Mentions = { reads: new Map(), stores: new Map(), dims: new Map() };
  const add = (list: Map<Variable, Mention[]>, step: Step, target: Target): void => {
    if (variableOf(target).role === "listing") append(list, variableOf(target), { step, target });
  };
  for (const step of program.steps.toSorted((a, b) => a.origin.index - b.origin.index)) {
    const action = actionOf(step.operation);
    for (const part of action?.kind === "define"
      ? partsOf(action.definition.body)
      : partsAt(step)) {
      // A POKE can set what VARPTR names.
      if (isVarptr(part)) add(mentions.stores, step, part.args[1]);
      if (part.kind !== "variable" && part.kind !== "element") continue;
      add(mentions.reads, step, part);
      // What is handed a whole array can fill it.
      if (part.kind === "variable" && part.variable.isArray) add(mentions.stores, step, part);
    }
    if (!action) continue;
    for (const target of targetsOf(action)) add(mentions.stores, step, target);
    if (action.kind === "dim") append(mentions.dims, action.array, { step, bounds: action.bounds });
    for (const variable of action.kind === "define" ? action.definition.parameters : []) {
      add(mentions.stores, step, { kind: "variable", variable });
    }
  }
  return mentions;
});

/** Whether it reads a variable that nothing sets. Its value then tells of that fault, not of another. */
export function readsUnset(subject: Subject, expression: Expression): boolean {
  const { stores } = mentionsOf(subject);
  return [...variablesIn(expression)].some((each) => each.role === "listing" && !stores.has(each));
}
