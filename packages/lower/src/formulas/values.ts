import {
  SIXTEEN_BITS,
  UNSUPPORTED,
  type BasicType,
  type NumberRules,
} from "@ungoto/syntax/dialects";
import { call, constant } from "../build.ts";
import { mismatch, warn, type Context } from "../context.ts";
import { EXISTS, MUST_EXIST } from "../ir/existence.ts";
import { constantOf, reference, type Expression, type Variable } from "../ir/expression.ts";
import type { Value } from "../value.ts";

/** Warns, and has a run that comes here stop and name `what`. */
export function leaveUnconverted(context: Context, what: string, message: string): void {
  warn(context, "not-converted", message);
  context.steps.perform(UNSUPPORTED, constant(what));
}

export function requireExistence(context: Context, variable: Variable): void {
  context.asksExistence = true;
  context.steps.perform(MUST_EXIST, call(EXISTS, reference(variable)));
}

/** The rules for doubles, where a double is boxed. */
export function boxedDoubles({ dialect, numbers }: Context): NumberRules["double"] {
  return numbers === "exact" ? dialect.numbers.double : undefined;
}

function refuse(context: Context, { expression }: Value, message: string): never {
  throw mismatch(context, message, expression.span ?? context.entry.source);
}

export function asString(context: Context, value: Value): Expression {
  if (value.type !== "string") refuse(context, value, "This is a number, but a string is needed.");
  return value.expression;
}

export function asNumber(context: Context, value: Value): Expression {
  const { type, expression } = value;
  if (type === "string") refuse(context, value, "This is a string, but a number is needed.");
  if (type === "boolean") return { kind: "truth", operand: expression, span: expression.span };
  const doubles = boxedDoubles(context);
  if (value.narrowed) return value.narrowed;
  return type === "double" && doubles ? call(doubles.toSingle, expression) : expression;
}

/** A number for a use that sees the accumulator's extra byte. */
export function asExtended(context: Context, value: Value): Expression {
  return value.extended ?? asNumber(context, value);
}

function asDouble(context: Context, value: Value): Expression {
  if (value.type === "double") return value.expression;
  const single = asNumber(context, value);
  const doubles = boxedDoubles(context);
  if (!doubles) return single;
  const isWhole = single.kind === "number" && !single.reader && Number.isInteger(single.value);
  if (!isWhole) return call(doubles.fromSingle, single);
  return { ...single, text: String(single.value), reader: doubles.reader.builtin };
}

/** An operand of double arithmetic, which widens a single itself. */
export function asOperand(context: Context, value: Value): Expression {
  return value.type === "double" ? value.expression : asNumber(context, value);
}

export function isInteger(constant: number | undefined): boolean {
  if (constant === undefined || !Number.isInteger(constant)) return false;
  return constant > SIXTEEN_BITS.min && constant <= SIXTEEN_BITS.max;
}

function asInteger(context: Context, value: Value): Expression {
  const direct = value.type === "double" && boxedDoubles(context)?.toInteger;
  if (direct) return call(direct, value.expression);
  const number = asExtended(context, value);
  const { toInteger } = context.dialect.numbers;
  const fits =
    value.type === "integer" || value.type === "boolean" || isInteger(constantOf(number));
  return fits || !toInteger ? number : call(toInteger, number);
}

const CONVERSIONS = { string: asString, single: asNumber, double: asDouble, integer: asInteger };

/** As it is stored in a variable of the type. */
export function asType(context: Context, value: Value, type: BasicType): Expression {
  return CONVERSIONS[type](context, value);
}

/** As the runtime takes a value of its type. */
export function asItIs(context: Context, value: Value): Expression {
  if (value.type === "string") return value.expression;
  if (value.type !== "double") return asExtended(context, value);
  return asBoxed(context, value);
}

export function asBoxed(context: Context, value: Value): Expression {
  const double = asDouble(context, value);
  const box = context.numbers === "native" ? context.dialect.numbers.double?.fromSingle : undefined;
  return box ? call(value.box ?? box, double) : double;
}

/** What a builtin gives, taken out of its box in native mode. */
export function resultOf(context: Context, expression: Expression, type: BasicType): Value {
  const unbox = context.numbers === "native" ? context.dialect.numbers.double?.toSingle : undefined;
  const isBoxed = expression.kind === "builtin" && expression.builtin.result === "double";
  return { type, expression: unbox && isBoxed ? call(unbox, expression) : expression };
}

export function asCondition(context: Context, value: Value): Expression {
  const { type, expression } = value;
  if (type === "boolean") return expression;
  const isText = type === "string" && context.dialect.logic.stringConditions;
  const left = isText ? expression : asNumber(context, value);
  const right = constant(isText ? "" : 0);
  return { kind: "compare", operator: "<>", left, right, span: expression.span };
}
