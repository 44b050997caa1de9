import { append } from "@ungoto/base";
import {
  actionOf,
  evaluatedBy,
  operandsOf,
  partsOf,
  reference,
  somePart,
  targetsOf,
  variableOf,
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
  /** Where each of the listing's variables is named, whether or not that can run. */
  reads: Map<Variable, Mention[]>;
  stores: Map<Variable, Mention[]>;
  dims: Map<Variable, { step: Step; bounds: Expression[] }[]>;
  /** The elements that are read or stored, and the builtins that are called, where that can run. */
  elements: { step: Step; element: ExpressionOf<"element"> }[];
  calls: { step: Step; call: ExpressionOf<"builtin"> }[];
}

/** Every part of all that a step evaluates. */
export function partsAt({ operation }: Step): Expression[] {
  return partsOf(evaluatedBy(operation));
}

/** The one walk of every expression. Its lists are in the listing's order. */
export const mentionsOf = shared(({ allSteps, values }): Mentions => {
  const mentions: Mentions = {
    reads: new Map(),
    stores: new Map(),
    dims: new Map(),
    elements: [],
    calls: [],
  };
  const { reads, stores, elements, calls } = mentions;
  let step: Step;
  let runs: boolean;
  function add(lists: Map<Variable, Mention[]>, target: Target): void {
    if (variableOf(target).role === "listing") append(lists, variableOf(target), { step, target });
  }
  function visit(part: Expression): void {
    if (part.kind === "variable") {
      add(reads, part);
      // What is handed a whole array can fill it.
      if (part.variable.isArray) add(stores, part);
      return;
    }
    if (part.kind === "element") {
      add(reads, part);
      if (runs) elements.push({ step, element: part });
    } else if (part.kind === "builtin") {
      if (runs) calls.push({ step, call: part });
      // A POKE can set what VARPTR names.
      if (isVarptr(part)) add(stores, part.args[1]);
    }
    operandsOf(part).forEach(visit);
  }
  for (step of allSteps) {
    const action = actionOf(step.operation);
    runs = values.isReachable(step) && action?.kind !== "define";
    const targets = action ? targetsOf(action) : [];
    for (const element of targets) {
      if (runs && element.kind === "element") elements.push({ step, element });
    }
    evaluatedBy(step.operation).forEach(visit);
    for (const target of targets) add(stores, target);
    if (action?.kind === "dim")
      append(mentions.dims, action.array, { step, bounds: action.bounds });
    if (action?.kind !== "define") continue;
    visit(action.definition.body);
    for (const variable of action.definition.parameters) add(stores, reference(variable));
  }
  return mentions;
});

/** Whether it reads a variable that nothing sets. Its value then tells of that fault, not of another. */
export function readsUnset(subject: Subject, expression: Expression): boolean {
  const { stores } = mentionsOf(subject);
  return somePart(expression, (part) => {
    if (part.kind !== "variable" && part.kind !== "element") return false;
    return variableOf(part).role === "listing" && !stores.has(variableOf(part));
  });
}
