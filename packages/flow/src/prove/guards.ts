import { typeOf, type Expression } from "@ungoto/lower/ir";
import { fits } from "../values/arithmetic.ts";
import { passesGuard } from "../values/builtins.ts";
import { hasPower } from "../values/number-functions.ts";
import { isWhole, liesIn, magnitudeOf } from "../values/numbers.ts";
import { callOf } from "../values/patterns.ts";
import type { Evidence } from "./proof.ts";

/** Up to this power, an overflow is left to show when it is printed, as a product's is. */
const SHORT_PRODUCT = 8;

/**
 * Before: onIndex(choice)     total / nonZero(count)     round(i + 1)
 * After:  choice              total / count              i + 1
 */
export function dropGuard(expression: Expression, evidence: Evidence): Expression | undefined {
  const call = callOf(expression, "whole", "narrow", "nonZero", "nonNegative", "positive");
  if (!call || typeOf(call) !== "number" || typeOf(call.args[0]) !== "number") return undefined;
  const { builtin, args } = call;
  const numbers = evidence.numbersOf(args[0]);
  const isIdle =
    passesGuard(builtin, numbers) ||
    (builtin.meaning === "narrow" && fits(numbers, evidence.world)) ||
    (builtin.meaning === "whole" &&
      isWhole(numbers) &&
      (builtin.range ? liesIn(numbers, builtin.range) : !builtin.fails));
  return isIdle ? args[0] : undefined;
}

/**
 * Before: power(x, 2)
 * After:  x ** 2
 *
 * Only in native mode: the machines work through logarithms, so that 3^2 is not 9.
 */
export function raisePlainly(expression: Expression, evidence: Evidence): Expression | undefined {
  const call = callOf(expression, "power");
  if (!call || evidence.machine.numbers !== "native" || typeOf(call) !== "number") return undefined;
  const [left, right] = call.args;
  const exponent = evidence.numbersOf(right);
  const staysFinite = magnitudeOf(evidence.numbersOf(call)) < Infinity;
  if (!hasPower(evidence.numbersOf(left), exponent)) return undefined;
  if (!staysFinite && magnitudeOf(exponent) > SHORT_PRODUCT) return undefined;
  return { kind: "arithmetic", operator: "**", left, right, span: call.span };
}
