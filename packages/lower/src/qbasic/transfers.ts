// GET and PUT of a variable, and LSET of a record.
import { partial, procedure, total, WRITES } from "@ungoto/syntax/dialects";
import type { StatementOf, StructuredOf } from "@ungoto/syntax/parse";
import { arithmetic, call } from "../build.ts";
import { valueAt } from "../formulas/formulas.ts";
import { asNumber } from "../formulas/values.ts";
import { canFail, hasEffect } from "../ir/effects.ts";
import { numberLiteral, type Expression } from "../ir/expression.ts";
import { assign } from "../statements/assignments.ts";
import { targetsOf } from "../survey/layout.ts";
import { leavesOf, sizeOf, type Scalar } from "./data-types.ts";
import { held, isVariable, locate, lowerValue, placeAt, type Location } from "./formulas.ts";
import type { Scoped } from "./scope.ts";
import { pinned } from "./stores.ts";

const MID = total("mid", "string");
const GET = partial("getBytes", "string", WRITES);
const PUT = procedure("putBytes");
const GET_STRING = partial("getString", "string", WRITES);
const PUT_STRING = procedure("putString");
/** The last letter of MKI$, CVI and their like. */
const LETTERS = { integer: "i", long: "l", single: "s", double: "d" };

function recoded(verb: "mk" | "cv", { kind }: Scalar, value: Expression): Expression {
  return kind === "string"
    ? value
    : call(total(verb + LETTERS[kind], verb === "mk" ? "string" : "number"), value);
}

/** GET and PUT of a variable, whose leaves are packed side by side. */
export function lowerTransfer(context: Scoped, form: StructuredOf<"transfer">): void {
  const numbers = [form.file, form.position].flatMap((formula) =>
    formula ? asNumber(context, lowerValue(context, formula)) : [],
  );
  const located = locate(context, form.variable);
  // They come before the variable, which is otherwise found first.
  const hasEffects = [...numbers, located.targets[0]].some(hasEffect);
  const goesFirst = (value: Expression): boolean =>
    value.kind !== "number" && (hasEffects || (canFail(value) && canFail(located.targets[0])));
  const [file, ...position] = numbers.map((value, index) =>
    goesFirst(value) ? held(context, ["fileNumber", "position"][index], value) : value,
  );
  const [location] = pinned(context, located);
  const { type } = location;
  const isPut = context.entry.source.keyword === "PUT";
  if (sizeOf(type) === 0) {
    const place = placeAt(context, location, form.variable);
    const args = [file, valueAt(context, place).expression, ...position];
    if (isPut) return void context.steps.perform(PUT_STRING, ...args);
    return assign(context, place, call(GET_STRING, ...args));
  }
  if (isPut) context.steps.perform(PUT, file, packed(location), ...position);
  else unpack(context, location, call(GET, file, numberLiteral(sizeOf(type)), ...position));
}

/** Says whether it was an LSET of one record to another, which copies bytes whatever their TYPEs. */
export function lowerRecordLset(context: Scoped, statement: StatementOf<"command">): boolean {
  const source = statement.args.find((argument) => argument.kind === "value")?.value;
  if (statement.keyword !== "LSET" || !source || !isVariable(context, source)) return false;
  const located = [source, ...targetsOf(statement)].map((formula) => locate(context, formula));
  if (located.some(({ type }) => type.kind !== "record")) return false;
  const [from, to] = pinned(context, ...located);
  const [left, size] = [packed(from), sizeOf(from.type)];
  const right = call(MID, packed(to), numberLiteral(size + 1));
  const keepsRest = size < sizeOf(to.type);
  unpack(context, to, keepsRest ? arithmetic("+", left, right) : left);
  return true;
}

function packed({ type, targets }: Location): Expression {
  return leavesOf(type)
    .map((leaf, index) => recoded("mk", leaf.type, targets[index]))
    .reduce((left, right) => arithmetic("+", left, right));
}

function unpack(context: Scoped, { type, targets }: Location, read: Expression): void {
  if (type.kind !== "record")
    return void context.steps.assign(targets[0], recoded("cv", type, read));
  const bytes = held(context, "bytes", read);
  let start = 1;
  leavesOf(type).forEach((leaf, index) => {
    const part = call(MID, bytes, numberLiteral(start), numberLiteral(sizeOf(leaf.type)));
    context.steps.assign(targets[index], recoded("cv", leaf.type, part));
    start += sizeOf(leaf.type);
  });
}
