import { total, WRITES } from "@ungoto/syntax/dialects";
import type { Name } from "@ungoto/syntax/parse";
import { assigning, call, evaluating } from "../build.ts";
import type { Action } from "../ir/action.ts";
import { numberLiteral, reference, zeroOf, type Expression } from "../ir/expression.ts";
import { leavesOf, MARKED, type DataType, type Scalar } from "./data-types.ts";
import {
  defaultsOf,
  isDefFn,
  kindOfName,
  spellingOf,
  staticError,
  type Binding,
  type Scope,
  type Scoped,
} from "./scope.ts";

const DEFAULT_BOUND = 10;
const REPEATED = total("stringOf", "string");
const RANGE = total("range", "opaque");
const BLANK = total("blank", "void", WRITES);

/** A name that is declared with AS has one meaning whatever its mark; others have one for each. */
export function keyOf(context: Scoped, name: Name, isArray: boolean, hasAs: boolean): string {
  return `${name.stem}${isArray ? "()" : ""}${hasAs ? "" : ` ${kindOfName(context, name)}`}`;
}

export function findIn(
  context: Scoped,
  scope: Scope,
  name: Name,
  isArray: boolean,
): Binding | undefined {
  const { bindings } = scope;
  if (bindings.size === 0) return undefined;
  return (
    bindings.get(keyOf(context, name, isArray, true)) ??
    bindings.get(keyOf(context, name, isArray, false))
  );
}

/** What the name stands for in the current statement, if it has been met. */
export function findBinding(context: Scoped, name: Name, isArray: boolean): Binding | undefined {
  const { procedure, module } = context;
  const outer = findIn(context, module, name, isArray);
  const isVisible = !procedure || isDefFn(procedure) || outer?.isShared;
  const found =
    (procedure && findIn(context, procedure.scope, name, isArray)) ??
    (isVisible ? outer : undefined);
  if (found && name.suffix && found.type.kind !== MARKED[name.suffix])
    throw duplicate(context, name);
  return found;
}

export function duplicate(context: Scoped, name: Name): Error {
  const message = `${spellingOf(context, name)} is already declared as something else.`;
  return staticError("Duplicate definition", message, name);
}

/** The scope in which a new name is known, and the one that makes its variables afresh. */
export function scopesFor({ procedure, module }: Scoped): { scope: Scope; home: Scope } {
  if (!procedure || isDefFn(procedure)) return { scope: module, home: module };
  return { scope: procedure.scope, home: procedure.isStatic ? module : procedure.scope };
}

export function createBinding(
  context: Scoped,
  spelling: string,
  type: DataType,
  isArray: boolean,
  home: Scope,
): Binding {
  const variables = leavesOf(type).map((leaf) => {
    const valueType = leaf.type.kind === "string" ? "string" : "number";
    const variable = context.names.create(spelling + leaf.path, valueType, "listing");
    variable.isArray = isArray;
    variable.isInteger = leaf.type.kind === "integer" || leaf.type.kind === "long";
    home.variables.push(variable);
    return variable;
  });
  return { type, variables, isArray, home };
}

export function addSetup(context: Scoped, home: Scope, action: Action): void {
  const { procedure, module } = context;
  const { source } = home === module || !procedure ? context.entry : procedure.heading;
  home.setup.push({ action, origin: source });
}

function zeroBytes({ length }: Scalar): Expression[] {
  return length === undefined ? [] : [call(REPEATED, numberLiteral(length), numberLiteral(0))];
}

/** Gives a new scalar its first value, each time that its home is entered. */
export function initialise(context: Scoped, { type, variables, home }: Binding): void {
  leavesOf(type).forEach((leaf, index) => {
    const variable = variables[index];
    const [value] = zeroBytes(leaf.type);
    if (!value && home === context.module) return;
    addSetup(context, home, assigning(variable, value ?? zeroOf(variable)));
  });
}

export function declare(
  context: Scoped,
  name: Name,
  isArray: boolean,
  as?: DataType,
  { scope, home } = scopesFor(context),
): Binding {
  const type = as ?? { kind: kindOfName(context, name) };
  const binding = createBinding(context, spellingOf(context, name), type, isArray, home);
  scope.bindings.set(keyOf(context, name, isArray, as !== undefined), binding);
  if (!isArray) initialise(context, binding);
  return binding;
}

export function boundOf(context: Scoped, upper: Expression, lower?: Expression): Expression {
  const { base } = defaultsOf(context);
  return lower || base > 0 ? call(RANGE, lower ?? numberLiteral(base), upper) : upper;
}

/** What empties an array's elements; with `onlyFixed`, only those that are fixed strings. */
export function blanking({ type, variables }: Binding, onlyFixed: boolean): Action[] {
  return leavesOf(type).flatMap((leaf, index): Action[] => {
    const value = zeroBytes(leaf.type);
    if (onlyFixed && value.length === 0) return [];
    return [evaluating(BLANK, reference(variables[index]), ...value)];
  });
}

/** Makes an array as its home is entered. With no bounds it is dynamic, and waits for its DIM. */
export function allocate(context: Scoped, binding: Binding, bounds: Expression[]): void {
  binding.allocation = bounds.length > 0 ? "static" : "dynamic";
  const made = binding.variables.map((variable) =>
    assigning(variable, { kind: "newArray", type: variable.type, bounds }),
  );
  const filled = bounds.length > 0 ? blanking(binding, true) : [];
  for (const action of [...made, ...filled]) addSetup(context, binding.home, action);
}

/** The array of that name. One that has had no DIM goes up to 10 in each dimension. */
export function arrayNamed(context: Scoped, name: Name, rank: number): Binding {
  const binding = findBinding(context, name, true) ?? declare(context, name, true);
  if (!binding.allocation) {
    const length = context.resized.has(name.stem) ? 0 : Math.max(rank, 1);
    const bounds = Array.from({ length }, () => boundOf(context, numberLiteral(DEFAULT_BOUND)));
    allocate(context, binding, bounds);
  }
  return binding;
}
