import {
  actionOf,
  variableOf,
  type Action,
  type ActionOf,
  type Expression,
  type ExpressionOf,
  type OperationOf,
  type Operation,
  type Variable,
} from "@ungoto/lower/ir";
import { builtinValue } from "./builtins.ts";
import { afterBounds, afterChecks } from "./checks.ts";
import { evaluate, evaluateNumber, evaluateWhole } from "./evaluate.ts";
import { exactly, without, type Numbers } from "./numbers.ts";
import { constrain, split } from "./refine.ts";
import type { Possible, Store } from "./store.ts";
import { anyValue, freshArray, join, type Arrays, type Value } from "./value.ts";
import { arrayOf, unknownContents, type World } from "./world.ts";

export interface Result {
  /** For each successor, if the step raises no error. */
  stores: Possible[];
  /** What it assigns to a plain variable or an element. The solver widens that, and stores it. */
  value: Value | undefined;
}

/** What a step that tests, checks or stores something does. */
export function resultOf(operation: Operation, before: Store, world: World): Result {
  const store = afterChecks(operation, before, world);
  if (operation.kind === "branch")
    return { stores: split(operation.condition, store, world), value: undefined };
  if (operation.kind === "select")
    return { stores: afterSelect(operation, store, world), value: undefined };
  const action = actionOf(operation) as Action;
  if (
    store &&
    action.kind === "assign" &&
    (action.target.kind === "element" || !action.target.variable.isArray)
  )
    return { stores: [store], value: evaluate(action.value, store, world) };
  return { stores: [store && afterAction(action, store, world)], value: undefined };
}

function afterAction(action: Action, store: Store, world: World): Possible {
  const { layout } = world;
  if (action.kind === "input") return afterInput(action, store, world);
  if (action.kind === "dim") {
    const accepted = afterBounds(action.bounds, store, world);
    const { array, bounds } = action;
    return accepted && layout.set(accepted, array, dimensioned(array, bounds, accepted, world));
  }
  if (action.kind !== "assign") return store;
  const array = variableOf(action.target);
  const { value } = action;
  const contents =
    value.kind === "newArray"
      ? newArray(value, store, world)
      : unknownContents(array, world.machine);
  return layout.set(store, array, contents);
}

/** The array once a value has been stored in one of its elements. */
export function withElement(array: Variable, value: Value, store: Store, world: World): Arrays {
  const known = arrayOf(array, store, world);
  const elements = join(known.elements, value);
  return elements === known.elements ? known : { ...known, elements };
}

export function typedIn(field: ActionOf<"input">["fields"][number], world: World): Value {
  const typed = anyValue(variableOf(field.target).type, world.machine.stringLimit);
  return field.convert ? builtinValue(field.convert, [typed], world) : typed;
}

/** Any field can be skipped, by an empty answer or an error, so this also holds during INPUT. */
export function afterInput({ fields }: ActionOf<"input">, before: Store, world: World): Store {
  return fields.reduce((store, field) => {
    const value = join(typedIn(field, world), evaluate(field.target, store, world));
    const variable = variableOf(field.target);
    const contents =
      field.target.kind === "element" ? withElement(variable, value, store, world) : value;
    return world.layout.set(store, variable, contents);
  }, before);
}

function dimensioned(
  array: Pick<Variable, "type">,
  bounds: Expression[],
  store: Store,
  world: World,
): Arrays {
  const highest = bounds.map((bound) => evaluateWhole(bound, store, world));
  return { ...freshArray(array.type), bounds: highest, bare: false };
}

function newArray(made: ExpressionOf<"newArray">, store: Store, world: World): Arrays {
  const { bounds, contents = [] } = made;
  const array = bounds.length > 0 ? dimensioned(made, bounds, store, world) : freshArray(made.type);
  const values = contents.map((item) => evaluate(item, store, world));
  return { ...array, elements: values.reduce(join, array.elements) };
}

/** What is known at each of the cases, and then if none applies. */
function afterSelect(
  { value, cases }: OperationOf<"select">,
  store: Possible,
  world: World,
): Possible[] {
  const others = cases
    .toSorted((first, second) => first - second)
    .reduce<Numbers | undefined>(
      (rest, label) => rest && without(rest, label),
      store && evaluateNumber(value, store, world),
    );
  const arms = cases.map((label) => constrain(value, exactly(label), store, world));
  return [...arms, others && constrain(value, others, store, world)];
}
