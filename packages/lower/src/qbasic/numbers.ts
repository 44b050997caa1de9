// QBasic's types of number, and what its operators make of them.
import type { Builtin, Range } from "@ungoto/syntax";
import { CINT, CLNG, INTEGERS, LONGS, partial, total, whole } from "@ungoto/syntax/dialects";
import { isComparison, type FormulaOf, type ParsedLine, type Token } from "@ungoto/syntax/parse";
import { arithmetic, call } from "../build.ts";
import { spanOf } from "../context.ts";
import { applyBinary, applyUnary } from "../formulas/operators.ts";
import { asNumber, asString } from "../formulas/values.ts";
import { constantOf, numberLiteral, type Expression, type ExpressionOf } from "../ir/expression.ts";
import { mayBeWide } from "../ir/wide-rules.ts";
import { isWhole, kindOf, typed, type Scalar, type ScalarKind, type Typed } from "./data-types.ts";
import { compared, handedOn, precisely, WIDE_FUNCTIONS, WIDE_RULES, widened } from "./precision.ts";
import { staticError, type Scoped } from "./scope.ts";

export const SINGLE = partial("single", "number", { meaning: "narrow", takesWide: true });
/** A literal below this is read as 0, however near. */
const SMALLEST_SINGLE = 2 ** -149;
const READ_SINGLE = total("single", "number");
const DIVIDE = partial("div", "number");
const TRUNCATE = total("Math.trunc", "number", { meaning: "truncate" });

const ON_WHOLES: Record<string, [name: string, meaning?: Builtin["meaning"]]> = {
  AND: ["and", "bitAnd"],
  OR: ["or", "bitOr"],
  NOT: ["not", "bitNot"],
  XOR: ["xor"],
  EQV: ["eqv"],
  IMP: ["imp"],
  MOD: ["mod", "remainder"],
  "\\": ["intDiv", "quotient"],
};

/** For when they can meet -32768 over -1, which no INTEGER holds. */
const ON_INTEGERS: Record<string, string> = { MOD: "modInteger", "\\": "divInteger" };

export function isWholeIn(range: Range | undefined, value: number | undefined): value is number {
  return (
    !!range && value !== undefined && value % 1 === 0 && value >= range.min && value <= range.max
  );
}

function holds(kind: "integer" | "long", value: number | undefined): boolean {
  return isWholeIn(kind === "long" ? LONGS : INTEGERS, value);
}

function rounded(kind: "integer" | "long", expression: Expression): Expression {
  return holds(kind, constantOf(expression))
    ? expression
    : call(kind === "long" ? CLNG : CINT, expression);
}

/** The result of an operation on whole numbers, which overflows in their own type. */
export function checked({ isExact }: Scoped, kind: ScalarKind, expression: Expression): Typed {
  return typed(kind, isExact && isWhole(kind) ? rounded(kind, expression) : expression);
}

/** As a `STRING * length` holds it. */
export function fixed(text: Expression, length: number): Expression {
  const builtin = total("fixed", "string", { range: whole(length, length) });
  return call(builtin, text, numberLiteral(length));
}

/** As it is stored in a variable of the type. */
export function convert(context: Scoped, value: Typed, { kind, length }: Scalar): Expression {
  const { isExact } = context;
  if (kind === "string") {
    const text = asString(context, value);
    return length === undefined ? text : fixed(text, length);
  }
  const [number, from] = [asNumber(context, value), kindOf(value)];
  if (kind === "double") {
    const full = value.wide ?? number;
    return mayBeWide(full) ? call(WIDE_RULES.toDouble, full) : full;
  }
  if (from === "integer") return number;
  if (isWhole(kind)) return from === kind ? number : rounded(kind, number);
  return !isExact || (from === "single" && value.isRounded)
    ? number
    : call(SINGLE, value.toStore ?? number);
}

/** Printing rounds a number as a store does. A handler must know that this can overflow. */
export function printed(context: Scoped, value: Typed): Typed {
  const kind = kindOf(value);
  const canOverflow = context.survey.hasHandler && (kind === "single" || kind === "double");
  return canOverflow ? typed(kind, convert(context, value, { kind }), true) : handedOn(value);
}

function kindOfLiteral(text: string, value: number): ScalarKind {
  if (/^\d+$/.test(text))
    return holds("integer", value) ? "integer" : holds("long", value) ? "long" : "double";
  if (/[%&]$/.test(text)) return text.endsWith("%") ? "integer" : "long";
  const digits = text.replace(/^0+|[ED].*|[.!#]/g, "").length;
  return /[D#]/.test(text) || (digits >= 8 && !text.endsWith("!")) ? "double" : "single";
}

/** Beside a SINGLE of this size or its inverse, a double has no bits to spare for an ordinary one. */
const EXTREME = 1e9;

export function hasExtreme(parsed: ParsedLine): boolean {
  // It takes an exponent, or nine digits in a row, so most lines need no closer look.
  return /[\d.]E|\d{9}/i.test(parsed.line.text) && parsed.tokens.some(isExtreme);
}

function isExtreme({ kind, text }: Token): boolean {
  const value = kind === "number" ? Number(text.replace(/!$/, "")) : 0;
  return (
    value > 0 && Math.max(value, 1 / value) >= EXTREME && kindOfLiteral(text, value) === "single"
  );
}

export function lowerLiteral(context: Scoped, literal: FormulaOf<"number">): Typed {
  const { text } = literal;
  const span = spanOf(context, literal);
  const bare = text.replace(/[%&!#]$/, "");
  if (text.startsWith("&")) {
    const bits = Number.parseInt(bare.replace(/^&[HO]?/, ""), text[1] === "H" ? 16 : 8);
    const isLong = bits > 0xffff || text.endsWith("&");
    const value = isLong ? bits | 0 : (bits << 16) >> 16;
    return typed(isLong ? "long" : "integer", { kind: "number", value, text: bare, span });
  }
  const written = Number(bare.replace("D", "E"));
  const kind = kindOfLiteral(text, written);
  const value = kind === "single" && written < SMALLEST_SINGLE ? 0 : written;
  const held = kind === "single" ? Math.fround(value) : value;
  if (!Number.isFinite(held) || (isWhole(kind) && !holds(kind, value))) {
    throw staticError("Overflow", "This number does not fit its type.", literal);
  }
  if (!context.isExact || held === value)
    return typed(kind, { kind: "number", value, text: bare, span }, true);
  return typed(kind, { kind: "number", value, text: undefined, span, reader: READ_SINGLE }, true);
}

function onWholes(
  context: Scoped,
  operator: string,
  values: Typed[],
  at: FormulaOf<"unary" | "binary">,
): Typed {
  const span = spanOf(context, at);
  const args = values.map((value) => asNumber(context, value));
  const kind = values.every((value) => kindOf(value) === "integer") ? "integer" : "long";
  const areWhole = values.every((value) => isWhole(kindOf(value)));
  const divides = operator === "MOD" || operator === "\\";
  const [left, right] = args;
  if (divides && areWhole && (constantOf(right) ?? 0) > 0) {
    const plain = arithmetic(operator === "MOD" ? "%" : "/", left, right, undefined, span);
    return typed(kind, operator === "MOD" ? plain : call(TRUNCATE, plain));
  }
  const [anyName, meaning] = ON_WHOLES[operator];
  const canBe = (operand: Expression, value: number): boolean =>
    ((operand.kind === "variable"
      ? context.constants.get(operand.variable)
      : constantOf(operand)) ?? value) === value;
  const canOutgrow = divides && kind === "integer" && canBe(left, INTEGERS.min) && canBe(right, -1);
  const name = canOutgrow ? ON_INTEGERS[operator] : anyName;
  const range = kind === "long" ? LONGS : INTEGERS;
  const domain = divides ? undefined : [LONGS, LONGS];
  const facts = { meaning, range, domain, fails: divides || !areWhole };
  return typed(kind, { kind: "builtin", builtin: total(name, "number", facts), args, span });
}

export function operateOn(context: Scoped, formula: FormulaOf<"unary">, value: Typed): Typed {
  if (formula.operator === "NOT" && value.type !== "boolean")
    return onWholes(context, "NOT", [value], formula);
  const result = applyUnary(context, formula, value);
  if (formula.operator === "NOT") return result;
  if (isWhole(kindOf(value))) return checked(context, kindOf(value), result.expression);
  const wide = value.wide && applyUnary(context, formula, widened(value)).expression;
  return { ...value, expression: result.expression, wide, toStore: undefined };
}

function widest(operator: string, kinds: ScalarKind[]): ScalarKind {
  if (kinds.every(isWhole) && "+-*".includes(operator))
    return kinds.includes("long") ? "long" : "integer";
  return kinds.includes("long") || kinds.includes("double") ? "double" : "single";
}

export function operateBetween(
  context: Scoped,
  formula: FormulaOf<"binary">,
  first: Typed,
  second: Typed,
): Typed {
  const { isExact } = context;
  const { operator } = formula;
  const joinsTests =
    first.type === "boolean" && second.type === "boolean" && /^(AND|OR)$/.test(operator);
  if (operator in ON_WHOLES && !joinsTests)
    return onWholes(context, operator, [first, second], formula);
  const [left, right] = isComparison(operator) ? compared(first, second) : [first, second];
  const { type, expression } = applyBinary(context, formula, left, right);
  if (type === "boolean") return { type, expression };
  const kind = type === "string" ? type : widest(operator, [kindOf(first), kindOf(second)]);
  if (expression.kind !== "arithmetic")
    return wideFunction(context, operator, typed(kind, expression), [first, second]);
  if (kind === "string") return typed(kind, expression);
  const divisor = operator === "/" && isExact ? asNumber(context, second) : undefined;
  const isSafe = !divisor || (divisor.kind === "number" && Math.fround(divisor.value) !== 0);
  const helper = isSafe ? undefined : DIVIDE;
  const plain = { ...expression, right: divisor ?? expression.right, helper };
  return calculated(context, kind, plain, [first, second]);
}

/** `plain` is the operation as doubles would do it. */
export function calculated(
  context: Scoped,
  kind: ScalarKind,
  plain: ExpressionOf<"arithmetic">,
  operands: [Typed, Typed],
): Typed {
  if (!context.isExact || isWhole(kind)) return checked(context, kind, plain);
  return Object.assign(typed(kind, plain), precisely(context, plain, operands));
}

/** `^`, SQR and their like, of which `plain` is the form in doubles. Any other is left as it is. */
export function wideFunction(
  context: Scoped,
  keyword: string,
  plain: Typed,
  values: Typed[],
): Typed {
  const builtin = WIDE_FUNCTIONS[keyword];
  if (!builtin || !context.isExact) return plain;
  const args = values.map((value) => asNumber(context, widened(value)));
  const { span } = plain.expression;
  return { ...plain, expression: { kind: "builtin", builtin, args, span }, precision: "full" };
}
