import type { Builtin } from "@ungoto/syntax";
import { BOTH, EITHER, NON_ZERO } from "@ungoto/syntax/dialects";
import { isComparison, type Formula, type FormulaOf } from "@ungoto/syntax/parse";
import { arithmetic, call, constant } from "../build.ts";
import { spanOf, type Context } from "../context.ts";
import {
  constantOf,
  numberLiteral,
  opposite,
  type Comparison,
  type Expression,
} from "../ir/expression.ts";
import type { Span } from "../ir/source.ts";
import type { Value } from "../value.ts";
import { applyFunction } from "./overloads.ts";
import { asCondition, asExtended, asNumber, asOperand, asString, boxedDoubles } from "./values.ts";

export function applyUnary(context: Context, formula: FormulaOf<"unary">, value: Value): Value {
  const span = spanOf(context, formula);
  if (formula.operator === "NOT") {
    const { bitwise } = context.dialect.logic;
    if (value.type === "string") asNumber(context, value);
    if (bitwise && value.type !== "boolean") return applyFunction(context, "NOT", [value], formula);
    const operand = asCondition(context, value);
    const expression: Expression =
      value.type === "boolean" ? { kind: "not", operand } : opposite(operand);
    return { type: "boolean", expression: { ...expression, span } };
  }
  if (value.type === "string" && context.dialect.strings.ignoreMinus) return value;
  const negate = (operand: Expression): Expression => ({ kind: "negate", operand, span });
  if (value.type === "double") {
    const doubles = boxedDoubles(context);
    const expression = doubles ? call(doubles.negate, value.expression) : negate(value.expression);
    return { type: "double", expression: { ...expression, span } };
  }
  // Negating the lowest integer gives a single.
  const isWhole =
    value.type === "boolean" || (value.type === "integer" && value.expression.kind === "number");
  const expression = negate(asNumber(context, value));
  const extended = value.extended && negate(value.extended);
  return { type: isWhole ? "integer" : "single", expression, extended };
}

export function applyBinary(
  context: Context,
  formula: FormulaOf<"binary">,
  left: Value,
  right: Value,
): Value {
  const { operator } = formula;
  if (operator === "+" || operator === "-" || operator === "*" || operator === "/") {
    return applyArithmetic(context, operator, left, right, formula);
  }
  const span = spanOf(context, formula);
  if (isComparison(operator)) {
    const isAlways = operator.length === 3;
    const tested = isAlways ? "=" : (operator as Comparison);
    const expression = comparison(context, tested, left, right, span);
    // With all three marks it always holds, once both sides are evaluated.
    return {
      type: "boolean",
      expression: isAlways ? call(EITHER, expression, constant(true)) : expression,
    };
  }
  const isLogical =
    !context.dialect.logic.bitwise || (left.type === "boolean" && right.type === "boolean");
  if (isLogical && (operator === "AND" || operator === "OR")) {
    const args = [left, right].map((side) =>
      side.type === "string" ? asNumber(context, side) : asCondition(context, side),
    );
    const builtin = operator === "AND" ? BOTH : EITHER;
    return { type: "boolean", expression: { kind: "builtin", builtin, args, span } };
  }
  return applyFunction(context, operator, [left, right], formula);
}

function comparison(
  context: Context,
  operator: Comparison,
  first: Value,
  second: Value,
  span: Span,
): Expression {
  const doubles = boxedDoubles(context);
  // Narrowing keeps the sign, so it does not change a comparison with zero.
  const isSignTest = first.narrowed && constantOf(second.expression) === 0;
  let left: Expression, right: Expression;
  if (first.type === "string") {
    left = first.expression;
    right = asString(context, second);
  } else if (doubles && !isSignTest && (first.type === "double" || second.type === "double")) {
    left = call(doubles.compare, asOperand(context, first), asOperand(context, second));
    right = numberLiteral(0);
  } else {
    const { compared } = context.dialect.numbers;
    const unrounded = compared && !isLiteral(second.expression) && second.extended;
    left = asNumber(context, first);
    right = unrounded ? call(compared, unrounded) : asNumber(context, second);
  }
  return { kind: "compare", operator, left, right, span };
}

/** A number as written, negated or not, that can be read any number of times. */
export function isLiteral(expression: Expression): boolean {
  if (expression.kind === "negate") return isLiteral(expression.operand);
  return expression.kind === "number" && !expression.reader?.fails;
}

export function applyArithmetic(
  context: Context,
  operator: "+" | "-" | "*" | "/",
  first: Value,
  second: Value,
  formula?: Formula,
): Value {
  const span = formula && spanOf(context, formula);
  const combine = (left: Expression, right: Expression, helper?: Builtin): Expression =>
    arithmetic(operator, left, right, helper, span);
  const { strings, numbers } = context.dialect;
  if (operator === "+" && first.type === "string") {
    const expression = combine(first.expression, asString(context, second), strings.join);
    return { type: "string", expression };
  }
  const type = first.type === "double" || second.type === "double" ? "double" : "single";
  const doubles = boxedDoubles(context);
  if (type === "double" && doubles) {
    const [left, right] = [asOperand(context, first), asOperand(context, second)];
    return { type, expression: combine(left, right, doubles.operators[operator].builtin) };
  }
  const left = asNumber(context, first);
  const right = operator === "/" ? asNumber(context, second) : asExtended(context, second);
  if (context.numbers === "native") {
    const isGuarded = operator === "/" && !constantOf(right);
    const { divide } = context.dialect.idioms;
    const helper = type === "double" ? divide?.double : divide?.single;
    if (isGuarded && helper) return { type, expression: combine(left, right, helper) };
    return { type, expression: combine(left, isGuarded ? call(NON_ZERO, right) : right) };
  }
  const { builtin, extended } = numbers.single.operators[operator];
  return {
    type,
    expression: combine(left, right, builtin),
    extended: extended && combine(left, right, extended),
  };
}
