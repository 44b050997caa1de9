import { append } from "@ungoto/base";
import {
  actionOf,
  addVariables,
  evaluatedBy,
  expressionsOf,
  writtenAt,
  type Action,
  type Collector,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";

export function addReadBy(action: Action, read: Collector): void {
  if (action.kind === "dim") read.add(action.array);
  const expressions = expressionsOf(action);
  for (let at = 0; at < expressions.length; at++) addVariables(expressions[at], read);
  if (action.kind === "assign" && action.target.kind === "element") read.add(action.target.array);
  if (action.kind !== "input") return;
  for (const { target } of action.fields) {
    if (target.kind === "element") read.add(target.array);
    else if (action.keepsOld) read.add(target.variable);
  }
}

/** The variables whose values an action needs. Storing in an element needs its array. */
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

export function addRead({ operation }: Step, read: Collector): void {
  const action = actionOf(operation);
  if (action) addReadBy(action, read);
  else for (const expression of evaluatedBy(operation)) addVariables(expression, read);
}

export function readAt(step: Step): Set<Variable> {
  const read = new Set<Variable>();
  addRead(step, read);
  return read;
}

export function replacedAt({ operation }: Step): Variable[] {
  const action = actionOf(operation);
  return action ? replacedBy(action) : [];
}

export function addReplaced(step: Step, replaced: Collector): void {
  for (const variable of replacedAt(step)) replaced.add(variable);
}

export function addWritten(step: Step, written: Collector): void {
  for (const variable of writtenAt(step)) written.add(variable);
}

export function addTouched(step: Step, touched: Collector): void {
  addRead(step, touched);
  addReplaced(step, touched);
}

/** For each variable, the steps of which `addUsed` names it, each once. */
export function stepsUsing(
  steps: readonly Step[],
  addUsed: (step: Step, used: Collector) => void,
): Map<Variable, Step[]> {
  const lists = new Map<Variable, Step[]>();
  let at = 0;
  const used: Collector = {
    add(variable) {
      const list = lists.get(variable);
      if (!list) lists.set(variable, [steps[at]]);
      else if (list[list.length - 1] !== steps[at]) list.push(steps[at]);
    },
  };
  for (; at < steps.length; at++) addUsed(steps[at], used);
  return lists;
}

export function stepsBy<Key>(
  steps: Step[],
  keysOf: (step: Step) => Iterable<Key>,
): Map<Key, Step[]> {
  const lists = new Map<Key, Step[]>();
  for (const step of steps) for (const key of keysOf(step)) append(lists, key, step);
  return lists;
}

/** The variables that DEF FN bodies name. They must keep their identity, and stay in reach. */
export function usedByFunctions({ functions }: Program): Set<Variable> {
  const used = new Set<Variable>();
  for (const { parameters, body } of functions.flatMap(({ definitions }) => definitions)) {
    addVariables(body, used);
    for (const parameter of parameters) used.add(parameter);
  }
  return used;
}
