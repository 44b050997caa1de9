import { typeOf, type Expression, type ExpressionOf } from "@ungoto/lower/ir";
import { calculate, cannotFail, countsInBinary, floorsExactly } from "../values/arithmetic.ts";
import { liesIn } from "../values/numbers.ts";
import { callOf, fractionOf, operationOf } from "../values/patterns.ts";
import { stringsIn } from "../values/value.ts";
import type { Evidence } from "./proof.ts";

export function withoutHelper(operation: ExpressionOf<"arithmetic">): Expression {
  return { ...operation, helper: undefined, safe: undefined };
}

/**
 * Before: add(mul(row, 8), column)     concat(name, "!")
 * After:  row * 8 + column             name + "!"
 */
export function dropHelper(expression: Expression, evidence: Evidence): Expression | undefined {
  if (expression.kind !== "arithmetic" || !expression.helper) return undefined;
  const { operator, left, right, helper } = expression;
  if (typeOf(expression) === "string") {
    const longest = (part: Expression): number => stringsIn(evidence.valueOf(part)).length.max;
    const fits = longest(left) + longest(right) <= evidence.machine.stringLimit;
    return fits ? withoutHelper(expression) : undefined;
  }
  if (!operationOf(expression, "+", "-", "*", "/")) return undefined;
  const [first, second] = [evidence.numbersOf(left), evidence.numbersOf(right)];
  const { result, exact } = calculate(operator, first, second, true, evidence.world);
  const passes = !helper.range || liesIn(result, helper.range);
  // A fraction has no place that the whole number lacks; a negative one is taken from 1.
  const isFraction =
    countsInBinary(evidence.world) && first.min >= 0 && fractionOf(expression) !== undefined;
  const isNative =
    evidence.machine.areDoubles && cannotFail(operator, first, second, evidence.world);
  const isGuard = evidence.machine.numbers === "native" && operator === "/" && second.nonZero;
  return (exact || isFraction || isNative || isGuard) && passes
    ? withoutHelper(expression)
    : undefined;
}

/**
 * Before: Math.floor(div(cents, 100))
 * After:  Math.floor(cents / 100)
 */
export function floorPlainQuotient(
  expression: Expression,
  evidence: Evidence,
): Expression | undefined {
  const floor = callOf(expression, "floor", "truncate");
  const quotient = floor && plainToFloor(floor.args[0], evidence);
  return quotient && { ...floor, args: [quotient] };
}

/** The plain form of a quotient of which only the whole part is used. */
export function plainToFloor(expression: Expression, evidence: Evidence): Expression | undefined {
  const quotient = operationOf(expression, "/");
  if (!quotient?.helper) return undefined;
  const [dividend, divisor] = [quotient.left, quotient.right].map((it) => evidence.numbersOf(it));
  return floorsExactly(dividend, divisor, evidence.world) ? withoutHelper(quotient) : undefined;
}
