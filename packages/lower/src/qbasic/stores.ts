// LET, SWAP, MID$ and INPUT. A record is stored one leaf at a time.
import type { Builtin } from "@ungoto/syntax";
import { INTEGERS, LONGS, total } from "@ungoto/syntax/dialects";
import type { Reference, StatementOf } from "@ungoto/syntax/parse";
import { mismatch } from "../context.ts";
import { canFail, hasEffect } from "../ir/effects.ts";
import { reference, type Expression } from "../ir/expression.ts";
import { operandsOf, somePart } from "../ir/walk.ts";
import { assign } from "../statements/assignments.ts";
import { lowerCommand } from "../statements/commands.ts";
import { addInput } from "../statements/input.ts";
import { targetsOf } from "../survey/layout.ts";
import { areAlike, typed, type ScalarKind } from "./data-types.ts";
import {
  held,
  isVariable,
  locate,
  locateTarget,
  lowerValue,
  placeAt,
  scalarAt,
  type Location,
} from "./formulas.ts";
import { convert } from "./numbers.ts";
import type { Scoped } from "./scope.ts";

const ANSWERS: Partial<Record<ScalarKind, Builtin>> = {
  integer: total("cint", "number", { answers: "integer", range: INTEGERS }),
  long: total("clng", "number", { answers: "long", range: LONGS }),
  double: total("Number", "number", { answers: "double" }),
};

function haveCalls({ sites }: Scoped, locations: Location[]): boolean {
  const isCall = (part: Expression): boolean => part.kind === "builtin" && sites.has(part.builtin);
  return locations.some(({ targets }) => somePart(targets[0], isCall));
}

/**
 * Works out their subscripts now, once and in order. A plain variable is left in place unless a
 * call could change it; `pinSubscripts` sees to those that the statement itself changes.
 */
export function pinned(context: Scoped, ...locations: Location[]): Location[] {
  const keepsVariables = !haveCalls(context, locations);
  const pin = (subscript: Expression): Expression =>
    subscript.kind === "number" || (subscript.kind === "variable" && keepsVariables)
      ? subscript
      : held(context, "index", subscript);
  return locations.map((location, index) => {
    const [first] = location.targets;
    if (first.kind === "variable") return location;
    const subscripts = first.subscripts.map(pin);
    // A subscript that is out of range is an error before any later call, or any later error.
    const later = locations.slice(index + 1);
    const mayFail = later.some(({ targets }) => operandsOf(targets[0]).some(canFail));
    if (haveCalls(context, later) || (context.survey.hasHandler && mayFail))
      context.steps.evaluate({ ...first, subscripts });
    return { ...location, targets: location.targets.map((target) => ({ ...target, subscripts })) };
  });
}

export function lowerAssignment(context: Scoped, { target, value }: StatementOf<"assign">): void {
  const location = locateTarget(context, target);
  if (location.type.kind !== "record") {
    const stored = convert(context, lowerValue(context, value), location.type);
    // The value is worked out before the subscripts, which shows if both draw random numbers.
    const goesFirst = hasEffect(stored) && hasEffect(location.targets[0]);
    const place = placeAt(context, location, target);
    return assign(context, place, goesFirst ? held(context, "value", stored) : stored);
  }
  const source = isVariable(context, value) && locate(context, value);
  if (!source || source.type !== location.type)
    throw mismatch(context, "A record of the same TYPE is needed here.", value);
  const [from, to] = pinned(context, source, location);
  to.targets.forEach((leaf, index) => context.steps.assign(leaf, from.targets[index]));
}

/** Says whether it has lowered the SWAP. The shared lowering does those of plain variables. */
export function lowerSwap(context: Scoped, formulas: Reference[]): boolean {
  const located = formulas.map((formula) => locateTarget(context, formula));
  if (!areAlike(located[0].type, located[1].type)) {
    throw mismatch(context, "SWAP needs two variables of the same type.", formulas[1]);
  }
  const arePlain = located.every(({ type }) => type.kind !== "record" && type.length === undefined);
  if (arePlain && !haveCalls(context, located)) return false;
  const [left, right] = pinned(context, ...located);
  const fitted = (value: Expression, { type }: Location): Expression =>
    type.kind === "string" ? convert(context, typed("string", value), type) : value;
  left.targets.forEach((target, index) => {
    const saved = held(context, "swapped", target);
    context.steps.assign(target, fitted(right.targets[index], left));
    context.steps.assign(right.targets[index], fitted(saved, right));
  });
  return true;
}

/** Says whether it was a MID$ on a fixed string, which works on a copy and so never overlaps. */
export function lowerFixedUpdate(context: Scoped, statement: StatementOf<"command">): boolean {
  const { type } = locateTarget(context, targetsOf(statement)[0]);
  if (type.kind !== "string" || type.length === undefined) return false;
  const overloads = statement.form.overloads.map(({ command, takes }) => ({
    // `findOverlaps` knows the builtin by its identity.
    command: { ...command, builtin: command.builtin && { ...command.builtin }, inPlace: undefined },
    takes,
  }));
  lowerCommand(context, { ...statement, form: { ...statement.form, overloads } });
  return true;
}

export function lowerInput(context: Scoped, statement: StatementOf<"input">): void {
  const afterwards: (() => void)[] = [];
  const fields = statement.targets.map((formula) => {
    const location = locateTarget(context, formula);
    const type = scalarAt(context, location, formula);
    const place = placeAt(context, location, formula);
    if (type.length === undefined && !place.fieldKey)
      return { target: place.expression, convert: ANSWERS[type.kind] };
    const target = reference(context.names.create("answer", "string", "temporary"));
    afterwards.push(() => assign(context, place, convert(context, typed("string", target), type)));
    return { target };
  });
  addInput(context, statement, fields);
  for (const finish of afterwards) finish();
}
