import {
  variableOf,
  type Action,
  type ActionOf,
  type Expression,
  type ExpressionOf,
  type OperationOf,
  type Target,
  type Variable,
} from "@ungoto/lower/ir";
import { builtinValue } from "./builtins.ts";
import { afterBounds } from "./checks.ts";
import { evaluate, evaluateNumber, evaluateWhole } from "./evaluate.ts";
import { exactly, without, type Numbers } from "./numbers.ts";
import { constrain, type Possible } from "./refine.ts";
import type { Store } from "./store.ts";
import { anyValue, join, type Arrays, type Value } from "./value.ts";
import { arrayOf, freshArray, unknownContents, type World } from "./world.ts";

/** Lets the solver put a wider value in place of the one that an assignment gives. */
export type Widen = (value: Value) => Value;

export function afterAction(action: Action, store: Store, world: World, widen: Widen): Possible {
  const { layout } = world;
  if (action.kind === "input") return afterInput(action, store, world);
  if (action.kind === "dim") {
    const accepted = afterBounds(action.bounds, store, world);
    const { array, bounds } = action;
    return accepted && layout.set(accepted, array, dimensioned(array, bounds, accepted, world));
  }
  if (action.kind !== "assign") return store;
  const { target, value } = action;
  if (target.kind === "element" || !target.variable.isArray) {
    return stored(target, widen(evaluate(value, store, world)), store, world);
  }
  const array =
    value.kind === "newArray"
      ? newArray(value, store, world)
      : unknownContents(target.variable, world.machine);
  return layout.set(store, target.variable, array);
}

function stored(target: Target, value: Value, store: Store, world: World): Store {
  if (target.kind === "variable") return world.layout.set(store, target.variable, value);
  const array = arrayOf(target.array, store, world);
  const elements = join(array.elements, value);
  if (elements === array.elements) return store;
  return world.layout.set(store, target.array, { ...array, elements });
}

export function typedIn(field: ActionOf<"input">["fields"][number], world: World): Value {
  const typed = anyValue(variableOf(field.target).type, world.machine.stringLimit);
  return field.convert ? builtinValue(field.convert, [typed], world) : typed;
}

/** Any field can be skipped, by an empty answer or an error, so this also holds during INPUT. */
export function afterInput({ fields }: ActionOf<"input">, before: Store, world: World): Store {
  return fields.reduce((store, field) => {
    const value = join(typedIn(field, world), evaluate(field.target, store, world));
    return stored(field.target, value, store, world);
  }, before);
}

function dimensioned(
  array: Pick<Variable, "type">,
  bounds: Expression[],
  store: Store,
  world: World,
): Arrays {
  const highest = bounds.map((bound) => evaluateWhole(bound, store, world));
  return { ...freshArray(array), bounds: highest, bare: false };
}

function newArray(made: ExpressionOf<"newArray">, store: Store, world: World): Arrays {
  const { bounds, contents = [] } = made;
  const array = bounds.length > 0 ? dimensioned(made, bounds, store, world) : freshArray(made);
  const values = contents.map((item) => evaluate(item, store, world));
  return { ...array, elements: values.reduce(join, array.elements) };
}

/** What is known at each of the cases, and then if none applies. */
export function afterSelect(
  { value, cases }: OperationOf<"select">,
  store: Store,
  world: World,
): Possible[] {
  const others = cases
    .toSorted((first, second) => first - second)
    .reduce<Numbers | undefined>(
      (rest, label) => rest && without(rest, label),
      evaluateNumber(value, store, world),
    );
  const arms = cases.map((label) => constrain(value, exactly(label), store, world));
  return [...arms, others && constrain(value, others, store, world)];
}
