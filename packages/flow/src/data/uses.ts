import { append } from "@ungoto/base";
import {
  actionOf,
  addVariables,
  evaluatedBy,
  expressionsOf,
  targetsOf,
  variableOf,
  variablesIn,
  type Action,
  type Collector,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";

/** Adds the variables whose values an action needs. Storing in an element needs its array. */
export function addReadBy(action: Action, read: Collector): void {
  if (action.kind === "dim") read.add(action.array);
  for (const expression of expressionsOf(action)) addVariables(expression, read);
  for (const target of targetsOf(action)) if (target.kind === "element") read.add(target.array);
  if (action.kind !== "input" || !action.keepsOld) return;
  for (const { target, old } of action.fields) if (!old) read.add(variableOf(target));
}

export function readBy(action: Action): Set<Variable> {
  const read = new Set<Variable>();
  addReadBy(action, read);
  return read;
}

/** The variables that an action gives a whole new value. */
export function replacedBy(action: Action): Variable[] {
  if (action.kind === "assign")
    return action.target.kind === "variable" ? [action.target.variable] : [];
  if (action.kind !== "input") return [];
  return action.fields.flatMap(({ target }) => (target.kind === "variable" ? target.variable : []));
}

export function readAt({ operation }: Step): Set<Variable> {
  const action = actionOf(operation);
  if (action) return readBy(action);
  const read = new Set<Variable>();
  for (const expression of evaluatedBy(operation)) variablesIn(expression, read);
  return read;
}

/** The variables that a step's expressions read, as a reader sees it: no store counts as a read. */
export function usedAt({ operation }: Step): Variable[] {
  const used: Variable[] = [];
  const collector = { add: (variable: Variable) => used.includes(variable) || used.push(variable) };
  for (const expression of evaluatedBy(operation)) addVariables(expression, collector);
  return used;
}

export function replacedAt({ operation }: Step): Variable[] {
  const action = actionOf(operation);
  return action ? replacedBy(action) : [];
}

export function touchedAt(step: Step): Variable[] {
  return [...readAt(step), ...replacedAt(step)];
}

/** For each key, the steps that have it, each once. */
export function stepsBy<Key>(
  steps: Step[],
  keysOf: (step: Step) => Iterable<Key>,
): Map<Key, Step[]> {
  const lists = new Map<Key, Step[]>();
  for (const step of steps) {
    for (const key of keysOf(step)) if (lists.get(key)?.at(-1) !== step) append(lists, key, step);
  }
  return lists;
}

/** The variables that DEF FN bodies name. They must keep their identity, and stay in reach. */
export function usedByFunctions({ functions }: Program): Set<Variable> {
  const used = new Set<Variable>();
  for (const { parameters, body } of functions.flatMap(({ definitions }) => definitions)) {
    variablesIn(body, used);
    for (const parameter of parameters) used.add(parameter);
  }
  return used;
}
