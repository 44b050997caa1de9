// LET, SWAP, MID$ and INPUT. A record is stored one leaf at a time.
import type { Builtin } from "@ungoto/syntax";
import { INTEGERS, LONGS, total } from "@ungoto/syntax/dialects";
import type { Reference, StatementOf } from "@ungoto/syntax/parse";
import { mismatch } from "../context.ts";
import { evaluate } from "../formulas/values.ts";
import { canFail, hasEffect } from "../ir/effects.ts";
import { reference, type Expression, type Target } from "../ir/expression.ts";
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
import type { Lowering } from "./scope.ts";

const ANSWERS: Partial<Record<ScalarKind, Builtin>> = {
  integer: total("cint", "number", { answers: "integer", range: INTEGERS }),
  long: total("clng", "number", { answers: "long", range: LONGS }),
  double: total("Number", "number", { answers: "double" }),
};

export function store({ context }: Lowering, target: Target, value: Expression): void {
  context.steps.act({ kind: "assign", target, value });
}

function haveCalls({ sites }: Lowering, locations: Location[]): boolean {
  const isCall = (part: Expression): boolean => part.kind === "builtin" && sites.has(part.builtin);
  return locations.some(({ targets }) => somePart(targets[0], isCall));
}

/**
 * Works out their subscripts now, once and in order. A plain variable is left in place unless a
 * call could change it; `pinSubscripts` sees to those that the statement itself changes.
 */
export function pinned(lowering: Lowering, ...locations: Location[]): Location[] {
  const keepsVariables = !haveCalls(lowering, locations);
  const pin = (subscript: Expression): Expression =>
    subscript.kind === "number" || (subscript.kind === "variable" && keepsVariables)
      ? subscript
      : held(lowering, "index", subscript);
  return locations.map((location, index) => {
    const [first] = location.targets;
    if (first.kind === "variable") return location;
    const subscripts = first.subscripts.map(pin);
    // A subscript that is out of range is an error before any later call, or any later error.
    const later = locations.slice(index + 1);
    const mayFail = later.some(({ targets }) => operandsOf(targets[0]).some(canFail));
    if (haveCalls(lowering, later) || (lowering.context.survey.hasHandler && mayFail))
      evaluate(lowering.context, { ...first, subscripts });
    return { ...location, targets: location.targets.map((target) => ({ ...target, subscripts })) };
  });
}

export function lowerAssignment(
  lowering: Lowering,
  { target, value }: StatementOf<"assign">,
): void {
  const { context } = lowering;
  const location = locateTarget(lowering, target);
  if (location.type.kind !== "record") {
    const stored = convert(lowering, lowerValue(lowering, value), location.type);
    // The value is worked out before the subscripts, which shows if both draw random numbers.
    const goesFirst = hasEffect(stored) && hasEffect(location.targets[0]);
    return assign(
      context,
      placeAt(lowering, location, target),
      goesFirst ? held(lowering, "value", stored) : stored,
    );
  }
  const source = isVariable(lowering, value) && locate(lowering, value);
  if (!source || source.type !== location.type)
    throw mismatch(context, "A record of the same TYPE is needed here.", value);
  const [from, to] = pinned(lowering, source, location);
  to.targets.forEach((leaf, index) => store(lowering, leaf, from.targets[index]));
}

/** Says whether it has lowered the SWAP. The shared lowering does those of plain variables. */
export function lowerSwap(lowering: Lowering, formulas: Reference[]): boolean {
  const located = formulas.map((formula) => locateTarget(lowering, formula));
  if (!areAlike(located[0].type, located[1].type)) {
    throw mismatch(lowering.context, "SWAP needs two variables of the same type.", formulas[1]);
  }
  const arePlain = located.every(({ type }) => type.kind !== "record" && type.length === undefined);
  if (arePlain && !haveCalls(lowering, located)) return false;
  const [left, right] = pinned(lowering, ...located);
  const fitted = (value: Expression, { type }: Location): Expression =>
    type.kind === "string" ? convert(lowering, typed("string", value), type) : value;
  left.targets.forEach((target, index) => {
    const saved = held(lowering, "swapped", target);
    store(lowering, target, fitted(right.targets[index], left));
    store(lowering, right.targets[index], fitted(saved, right));
  });
  return true;
}

/** Says whether it was a MID$ on a fixed string, which works on a copy and so never overlaps. */
export function lowerFixedUpdate(lowering: Lowering, statement: StatementOf<"command">): boolean {
  const { type } = locateTarget(lowering, targetsOf(statement)[0]);
  if (type.kind !== "string" || type.length === undefined) return false;
  const overloads = statement.form.overloads.map(({ command, takes }) => ({
    // `findOverlaps` knows the builtin by its identity.
    command: { ...command, builtin: command.builtin && { ...command.builtin }, inPlace: undefined },
    takes,
  }));
  lowerCommand(lowering.context, { ...statement, form: { ...statement.form, overloads } });
  return true;
}

export function lowerInput(lowering: Lowering, statement: StatementOf<"input">): void {
  const { context } = lowering;
  const afterwards: (() => void)[] = [];
  const fields = statement.targets.map((formula) => {
    const location = locateTarget(lowering, formula);
    const type = scalarAt(lowering, location, formula);
    const place = placeAt(lowering, location, formula);
    if (type.length === undefined && !place.fieldKey)
      return { target: place.expression, convert: ANSWERS[type.kind] };
    const target = reference(context.names.create("answer", "string", "temporary"));
    afterwards.push(() => assign(context, place, convert(lowering, typed("string", target), type)));
    return { target };
  });
  addInput(context, statement, fields);
  for (const finish of afterwards) finish();
}
