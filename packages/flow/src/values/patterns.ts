import {
  constantOf,
  isRepeatable,
  isSame,
  typeOf,
  type ArithmeticOperator,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";
import type { Meaning } from "@ungoto/syntax";
import type { Numbers } from "./numbers.ts";

/** The call, if `expression` is of a builtin with one of these meanings. */
export function callOf(
  expression: Expression,
  ...meanings: Meaning[]
): ExpressionOf<"builtin"> | undefined {
  if (expression.kind !== "builtin") return undefined;
  const { meaning } = expression.builtin;
  return meaning && meanings.includes(meaning) ? expression : undefined;
}

/** The operation, if `expression` is one of these on plain numbers. */
export function operationOf(
  expression: Expression,
  ...operators: ArithmeticOperator[]
): ExpressionOf<"arithmetic"> | undefined {
  if (expression.kind !== "arithmetic" || !operators.includes(expression.operator)) return;
  const { helper, left, right } = expression;
  const isPlain = typeOf(left) === "number" && typeOf(right) === "number";
  return isPlain && (!helper || helper.result === "number") ? expression : undefined;
}

/** Whether the call stops the program, always or unless its argument is in range. */
export function isCheck({ builtin }: ExpressionOf<"builtin">): boolean {
  return builtin.meaning === "fail" || (builtin.meaning === "whole" && builtin.range !== undefined);
}

/** A divisor, without the check that native mode puts round it. */
export function unguarded(divisor: Expression): Expression {
  return callOf(divisor, "nonZero")?.args[0] ?? divisor;
}

/** `RND(1) * count + offset`, in any order. */
interface ScaledDraw {
  draw: ExpressionOf<"builtin">;
  count: Expression;
  offset?: Expression;
  /** Whether the operands come in just that order. */
  inOrder: boolean;
}

function drawOf(expression: Expression): ExpressionOf<"builtin"> | undefined {
  const upTo = callOf(expression, "randomUpTo");
  return upTo && constantOf(upTo.args[0]) === 0 ? upTo : callOf(expression, "random");
}

function productWithDraw(expression: Expression): ScaledDraw | undefined {
  const product = operationOf(expression, "*");
  if (!product) return undefined;
  const first = drawOf(product.left);
  const draw = first ?? drawOf(product.right);
  return draw && { draw, count: first ? product.right : product.left, inOrder: draw === first };
}

export function scaledDrawOf(expression: Expression): ScaledDraw | undefined {
  if (expression.kind !== "arithmetic") return undefined;
  const sum = operationOf(expression, "+", "-");
  if (!sum) return productWithDraw(expression);
  const leading = productWithDraw(sum.left);
  if (sum.operator === "-") {
    return leading && { ...leading, offset: { kind: "negate", operand: sum.right } };
  }
  if (leading) return { ...leading, offset: sum.right };
  const trailing = productWithDraw(sum.right);
  return trailing && { ...trailing, offset: sum.left, inOrder: false };
}

/** `dividend - INT(dividend / divisor) * divisor`, with the product in either order. */
export interface Remainder {
  dividend: Expression;
  divisor: Expression;
  inOrder: boolean;
}

export function remainderOf(expression: Expression): Remainder | undefined {
  const difference = operationOf(expression, "-");
  const product = difference && operationOf(difference.right, "*");
  if (!product) return undefined;
  for (const inOrder of [true, false]) {
    const floor = callOf(inOrder ? product.left : product.right, "floor");
    const quotient = floor && operationOf(floor.args[0], "/");
    if (!quotient) continue;
    const dividend = difference.left;
    const divisor = inOrder ? product.right : product.left;
    const isAlike = isSame(dividend, quotient.left) && isSame(divisor, unguarded(quotient.right));
    if (isAlike && isRepeatable(expression)) {
      return { dividend, divisor, inOrder };
    }
  }
  return undefined;
}

/** X, if `expression` is `X - INT(X)`. */
export function fractionOf(expression: Expression): Expression | undefined {
  const difference = operationOf(expression, "-");
  const floor = difference && callOf(difference.right, "floor");
  const isAlike = floor && isSame(difference.left, floor.args[0]) && isRepeatable(floor);
  return isAlike ? difference.left : undefined;
}

/** NEXT's test as a comparison, if the sign of its step is known. */
export function limitTestOf(
  expression: Expression,
  facts: { numbersOf(step: Expression): Numbers },
): ExpressionOf<"compare"> | undefined {
  const call = callOf(expression, "pastLimit");
  if (!call || call.args.some((argument) => typeOf(argument) !== "number")) return undefined;
  const [left, right, step] = call.args;
  const { min, max } = facts.numbersOf(step);
  if (min <= 0 && max >= 0) return undefined;
  return { kind: "compare", operator: min > 0 ? ">" : "<", left, right, span: call.span };
}
