// GET and PUT of a variable, and LSET of a record.
import { partial, procedure, total } from "@ungoto/syntax/dialects";
import type { StatementOf, StructuredOf } from "@ungoto/syntax/parse";
import { arithmetic, call } from "../build.ts";
import { valueAt } from "../formulas/formulas.ts";
import { asNumber, evaluate } from "../formulas/values.ts";
import { canFail, hasEffect } from "../ir/effects.ts";
import { numberLiteral, type Expression } from "../ir/expression.ts";
import { assign } from "../statements/assignments.ts";
import { targetsOf } from "../survey/layout.ts";
import { leavesOf, sizeOf, type Scalar } from "./data-types.ts";
import { held, isVariable, locate, lowerValue, placeAt, type Location } from "./formulas.ts";
import type { Lowering } from "./scope.ts";
import { pinned, store } from "./stores.ts";

const MID = total("mid", "string");
const GET = partial("getBytes", "string", { effect: "writes" });
const PUT = procedure("putBytes");
const GET_STRING = partial("getString", "string", { effect: "writes" });
const PUT_STRING = procedure("putString");
/** The last letter of MKI$, CVI and their like. */
const LETTERS = { integer: "i", long: "l", single: "s", double: "d" };

function recoded(verb: "mk" | "cv", { kind }: Scalar, value: Expression): Expression {
  return kind === "string"
    ? value
    : call(total(verb + LETTERS[kind], verb === "mk" ? "string" : "number"), value);
}

/** GET and PUT of a variable, whose leaves are packed side by side. */
export function lowerTransfer(lowering: Lowering, form: StructuredOf<"transfer">): void {
  const { context } = lowering;
  const numbers = [form.file, form.position].flatMap((formula) =>
    formula ? asNumber(context, lowerValue(lowering, formula)) : [],
  );
  const located = locate(lowering, form.variable);
  // They come before the variable, which is otherwise found first.
  const hasEffects = [...numbers, located.targets[0]].some(hasEffect);
  const goesFirst = (value: Expression): boolean =>
    value.kind !== "number" && (hasEffects || (canFail(value) && canFail(located.targets[0])));
  const [file, ...position] = numbers.map((value, index) =>
    goesFirst(value) ? held(lowering, ["fileNumber", "position"][index], value) : value,
  );
  const [location] = pinned(lowering, located);
  const { type } = location;
  const isPut = context.entry.source.keyword === "PUT";
  if (sizeOf(type) === 0) {
    const place = placeAt(lowering, location, form.variable);
    const args = [file, valueAt(context, place).expression, ...position];
    if (isPut) return void evaluate(context, call(PUT_STRING, ...args));
    return assign(context, place, call(GET_STRING, ...args));
  }
  if (isPut) evaluate(context, call(PUT, file, packed(location), ...position));
  else unpack(lowering, location, call(GET, file, numberLiteral(sizeOf(type)), ...position));
}

/** Says whether it was an LSET of one record to another, which copies bytes whatever their TYPEs. */
export function lowerRecordLset(lowering: Lowering, statement: StatementOf<"command">): boolean {
  const source = statement.args.find((argument) => argument.kind === "value")?.value;
  if (statement.keyword !== "LSET" || !source || !isVariable(lowering, source)) return false;
  const located = [source, ...targetsOf(statement)].map((formula) => locate(lowering, formula));
  if (located.some(({ type }) => type.kind !== "record")) return false;
  const [from, to] = pinned(lowering, ...located);
  const [left, size] = [packed(from), sizeOf(from.type)];
  const right = call(MID, packed(to), numberLiteral(size + 1));
  const keepsRest = size < sizeOf(to.type);
  unpack(lowering, to, keepsRest ? arithmetic("+", left, right) : left);
  return true;
}

function packed({ type, targets }: Location): Expression {
  return leavesOf(type)
    .map((leaf, index) => recoded("mk", leaf.type, targets[index]))
    .reduce((left, right) => arithmetic("+", left, right));
}

function unpack(lowering: Lowering, { type, targets }: Location, read: Expression): void {
  if (type.kind !== "record") return store(lowering, targets[0], recoded("cv", type, read));
  const bytes = held(lowering, "bytes", read);
  let start = 1;
  leavesOf(type).forEach((leaf, index) => {
    const part = call(MID, bytes, numberLiteral(start), numberLiteral(sizeOf(leaf.type)));
    store(lowering, targets[index], recoded("cv", leaf.type, part));
    start += sizeOf(leaf.type);
  });
}
