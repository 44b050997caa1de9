import {
  actionOf,
  variableOf,
  type Action,
  type ActionOf,
  type Expression,
  type Operation,
  type OperationOf,
} from "@ungoto/lower/ir";
import type { ValueType } from "@ungoto/syntax";
import { builtinValue } from "./builtins.ts";
import { afterBounds, afterChecks } from "./checks.ts";
import type { Evaluation } from "./evaluate.ts";
import { exactly, without, type Numbers } from "./numbers.ts";
import { constrain, split, type Known } from "./refine.ts";
import { anyValue, freshArray, join, unknownContents, withElement } from "./value.ts";
import type { Arrays, Value } from "./value.ts";
import type { World } from "./world.ts";

interface Result {
  /** For each successor, if the step raises no error. */
  after: Known[];
  /** What it assigns to a plain variable or an element. The solver widens that, and stores it. */
  value?: Value;
}

/** What a step that tests, checks or stores something does. */
export function resultOf(operation: Operation, before: Evaluation): Result {
  const known = afterChecks(operation, before);
  if (operation.kind === "branch") return { after: split(known, operation.condition) };
  if (operation.kind === "select") return { after: afterSelect(known, operation) };
  const action = actionOf(operation) as Action;
  if (!known) return { after: [known] };
  if (action.kind === "input") return { after: [afterInput(known, action)] };
  if (action.kind === "dim") {
    const { array, bounds } = action;
    const accepted = afterBounds(known, bounds);
    return { after: [accepted?.with(array, dimensioned(accepted, array.type, bounds))] };
  }
  if (action.kind !== "assign") return { after: [known] };
  const { target, value } = action;
  if (target.kind === "element" || !target.variable.isArray)
    return { after: [known], value: known.valueOf(value) };
  const array = arrayFrom(known, value) ?? unknownContents(target.variable, known.world.machine);
  return { after: [known.with(target.variable, array)] };
}

export function typedIn(field: ActionOf<"input">["fields"][number], world: World): Value {
  const typed = anyValue(variableOf(field.target).type, world.machine);
  return field.convert ? builtinValue(field.convert, [typed], world) : typed;
}

/** Any field can be skipped, by an empty answer or an error, so this also holds during INPUT. */
export function afterInput(before: Evaluation, { fields }: ActionOf<"input">): Evaluation {
  return fields.reduce((known, field) => {
    const { target } = field;
    const value = join(typedIn(field, known.world), known.valueOf(target));
    return target.kind === "variable"
      ? known.with(target.variable, value)
      : known.with(target.array, withElement(known.arrayOf(target.array), value));
  }, before);
}

function dimensioned(known: Evaluation, type: ValueType, bounds: Expression[]): Arrays {
  return { ...freshArray(type), bounds: bounds.map((it) => known.wholeOf(it)), bare: false };
}

function arrayFrom(known: Evaluation, made: Expression): Arrays | undefined {
  if (made.kind !== "newArray") return undefined;
  const { type, bounds, contents = [] } = made;
  const blank = bounds.length > 0 ? dimensioned(known, type, bounds) : freshArray(type);
  return contents.reduce((array, item) => withElement(array, known.valueOf(item)), blank);
}

/** What is known at each of the cases, and then if none applies. */
function afterSelect(known: Known, { value, cases }: OperationOf<"select">): Known[] {
  let others: Numbers | undefined = known?.numbersOf(value);
  for (const label of cases.toSorted((first, second) => first - second))
    others &&= without(others, label);
  const arms = cases.map((label) => constrain(known, value, exactly(label)));
  return [...arms, others && constrain(known, value, others)];
}
