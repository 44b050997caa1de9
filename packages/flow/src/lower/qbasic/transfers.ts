// The statements that store in variables: LET, SWAP, INPUT, and GET and PUT with a file.
import type { Builtin } from "@ungoto/syntax/builtin";
import { INTEGERS, partial, procedure, total } from "@ungoto/syntax/dialects/builtins";
import { LONGS } from "@ungoto/syntax/dialects/qbasic-library";
import type { StructuredOf } from "@ungoto/syntax/parse/qbasic/tree";
import type { Reference, StatementOf } from "@ungoto/syntax/parse/tree";
import { hasEffect } from "../../effects.ts";
import { numberLiteral, reference, type Expression, type Target } from "../../expression.ts";
import { assign } from "../assignments.ts";
import { mismatch } from "../context.ts";
import { addInput } from "../statements.ts";
import { asNumber, call, evaluate } from "../values.ts";
import { areAlike, leavesOf, sizeOf, type Scalar, type ScalarKind } from "./data-types.ts";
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
import { convert, typed } from "./numbers.ts";
import type { Lowering } from "./scope.ts";

const MID = total("mid", "string");
const LENGTH = total("len", "number", { meaning: "length" });
const GET = partial("getBytes", "string", { effect: "writes" });
const PUT = procedure("putBytes");
/** The last letter of MKI$, CVI and their like. */
const LETTERS = { integer: "i", long: "l", single: "s", double: "d" };

const ANSWERS: Partial<Record<ScalarKind, Builtin>> = {
  integer: total("cint", "number", { answers: "integer", range: INTEGERS }),
  long: total("clng", "number", { answers: "long", range: LONGS }),
  double: total("Number", "number", { answers: "double" }),
};

function store({ context }: Lowering, target: Target, value: Expression): void {
  context.steps.act({ kind: "assign", target, value });
}

/** Evaluates its subscripts now, if storing in one of its leaves could change them. */
function pinned(lowering: Lowering, location: Location): Location {
  const [first] = location.targets;
  if (first.kind === "variable") return location;
  const subscripts = first.subscripts.map((subscript) =>
    subscript.kind === "number" || subscript.kind === "variable"
      ? subscript
      : held(lowering, "index", subscript),
  );
  return { ...location, targets: location.targets.map((target) => ({ ...target, subscripts })) };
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
  const source = isVariable(lowering, value) && pinned(lowering, locate(lowering, value));
  if (!source || source.type !== location.type)
    throw mismatch(context, "A record of the same TYPE is needed here.", value);
  pinned(lowering, location).targets.forEach((leaf, index) =>
    store(lowering, leaf, source.targets[index]),
  );
}

/** Says whether it was a SWAP of records or fixed strings, which the shared one cannot do. */
export function lowerSwap(lowering: Lowering, formulas: Reference[]): boolean {
  const located = formulas.map((formula) => locateTarget(lowering, formula));
  if (!areAlike(located[0].type, located[1].type)) {
    throw mismatch(lowering.context, "SWAP needs two variables of the same type.", formulas[1]);
  }
  if (located.every(({ type }) => type.kind !== "record" && type.length === undefined))
    return false;
  const [left, right] = located.map((location) => pinned(lowering, location));
  const fitted = (value: Expression, { type }: Location): Expression =>
    type.kind === "string" ? convert(lowering, typed("string", value), type) : value;
  left.targets.forEach((target, index) => {
    const saved = held(lowering, "swapped", target);
    store(lowering, target, fitted(right.targets[index], left));
    store(lowering, right.targets[index], fitted(saved, right));
  });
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

function recoded(verb: "mk" | "cv", { kind }: Scalar, value: Expression): Expression {
  return kind === "string"
    ? value
    : call(total(verb + LETTERS[kind], verb === "mk" ? "string" : "number"), value);
}

/** GET and PUT of a variable, whose leaves are packed side by side. */
export function lowerTransfer(lowering: Lowering, form: StructuredOf<"transfer">): void {
  const { context } = lowering;
  const [file, ...position] = [form.file, form.position].flatMap((formula) =>
    formula ? asNumber(context, lowerValue(lowering, formula)) : [],
  );
  const { type, targets } = pinned(lowering, locate(lowering, form.variable));
  const leaves = leavesOf(type);
  if (context.entry.source.keyword === "PUT") {
    const bytes = leaves
      .map((leaf, index) => recoded("mk", leaf.type, targets[index]))
      .reduce((left, right) => ({ kind: "arithmetic", operator: "+", left, right }));
    return void evaluate(context, call(PUT, file, bytes, ...position));
  }
  const read = call(
    GET,
    file,
    sizeOf(type) > 0 ? numberLiteral(sizeOf(type)) : call(LENGTH, targets[0]),
    ...position,
  );
  if (type.kind !== "record") return store(lowering, targets[0], recoded("cv", type, read));
  const bytes = held(lowering, "bytes", read);
  let start = 1;
  leaves.forEach((leaf, index) => {
    const part = call(MID, bytes, numberLiteral(start), numberLiteral(sizeOf(leaf.type)));
    store(lowering, targets[index], recoded("cv", leaf.type, part));
    start += sizeOf(leaf.type);
  });
}
