import {
  insertAfter,
  typeOf,
  variableOf,
  type ActionOf,
  type Program,
  type Step,
  type Target,
  type Variable,
} from "@ungoto/lower/ir";
import { divert, probeCall, tell } from "./calls.ts";
import type { PlannedStore } from "./plan.ts";

/** Such a subscript is a constant with the variable's name. */
function aliasOf(target: Target): string | undefined {
  const [subscript] = target.kind === "element" ? target.subscripts : [];
  if (subscript?.kind !== "builtin" || !subscript.builtin.constant) return undefined;
  return subscript.builtin.name + (typeOf(target) === "string" ? "$" : "");
}

/**
 * Makes every store to these variables report itself. A value and its subscripts pass through
 * the probe on their way, so nothing is evaluated twice. `numbers` gives each variable's index.
 */
export function reportStores(program: Program, numbers: Map<Variable, number>): PlannedStore[] {
  const stores: PlannedStore[] = [];

  function note(step: Step, target: Target): { store?: number; target: Target } {
    const variable = numbers.get(variableOf(target));
    if (variable === undefined) return { target };
    const rank = target.kind === "element" ? target.subscripts.length : 0;
    const store =
      stores.push({ statement: step.origin.index, variable, rank, alias: aliasOf(target) }) - 1;
    if (target.kind === "variable") return { store, target };
    const subscripts = target.subscripts.map((one) => probeCall("subscript", "number", store, one));
    return { store, target: { ...target, subscripts } };
  }

  function inAssignment(step: Step, action: ActionOf<"assign">): ActionOf<"assign"> {
    if (action.target.kind === "variable" && action.target.variable.isArray) {
      const array = numbers.get(action.target.variable);
      if (array !== undefined) insertAfter(program, step, tell("erase", array));
      return action;
    }
    const { store, target } = note(step, action.target);
    if (store === undefined) return action;
    return { ...action, target, value: probeCall("store", typeOf(target), store, action.value) };
  }

  /** INPUT stores by itself, so its targets are read back. An empty answer may skip some. */
  function inInput(step: Step, action: ActionOf<"input">): ActionOf<"input"> {
    const fields = action.fields.toReversed().map((field) => {
      const { store, target } = note(step, field.target);
      if (store === undefined) return field;
      if (target.kind === "variable") {
        insertAfter(program, step, tell("store", store, target));
        return field;
      }
      const subscripts = target.subscripts.map((_, at) => probeCall("noted", "number", store, at));
      const reading = insertAfter(program, step, tell("store", store, { ...target, subscripts }));
      const isSkipped = { kind: "not", operand: probeCall("isLocated", "boolean", store) } as const;
      divert(program, reading, isSkipped, reading.next[0]);
      return { ...field, target };
    });
    return { ...action, fields: fields.reverse() };
  }

  for (const step of [...program.steps]) {
    const { operation } = step;
    if (operation.kind === "for" && operation.loop.advance) {
      operation.loop.advance = inAssignment(step, operation.loop.advance);
    } else if (operation.kind === "clear") {
      insertAfter(program, step, tell("erase"));
    } else if (operation.kind === "act" || operation.kind === "attempt") {
      const { action } = operation;
      if (action.kind === "assign")
        step.operation = { ...operation, action: inAssignment(step, action) };
      if (action.kind === "input") step.operation = { ...operation, action: inInput(step, action) };
    }
  }
  return stores;
}
