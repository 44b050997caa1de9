import { isRepeatable, isSame, numberLiteral, type Expression } from "@ungoto/lower/ir";
import { floorsExactly } from "../values/arithmetic.ts";
import { isWhole } from "../values/numbers.ts";
import { callOf, operationOf, remainderOf, unguarded } from "../values/patterns.ts";
import { exactRemainder } from "../values/remainder.ts";
import type { Evidence } from "./proof.ts";

/**
 * Before: sub(x, mul(Math.floor(div(x, n)), n))
 * After:  x % n   where both are whole and neither negative; otherwise   modulo(x, n)
 */
export function nameModulo(expression: Expression, evidence: Evidence): Expression | undefined {
  const pattern = remainderOf(expression);
  if (!pattern) return undefined;
  const { dividend: left, divisor: right, inOrder } = pattern;
  const { span } = expression;
  const dividend = evidence.numbersOf(left);
  const exact = exactRemainder(pattern, dividend, evidence.numbersOf(right), evidence.world);
  if (exact && dividend.min >= 0) return { kind: "arithmetic", operator: "%", left, right, span };
  const { idioms, guardBits } = evidence.machine;
  // With guard bits the helper stands for one order only, and for a result that is rounded.
  const isRounded = expression.kind === "arithmetic" && expression.helper?.name === "sub";
  if (!idioms.modulo || (guardBits && !exact && !(inOrder && isRounded))) return undefined;
  const safe = exact !== undefined;
  return { kind: "builtin", builtin: idioms.modulo, args: [left, right], safe, span };
}

/**
 * Before: Math.floor(x / n) === div(x, n)
 * After:  x % n === 0
 */
export function testDivisibility(
  expression: Expression,
  evidence: Evidence,
): Expression | undefined {
  if (expression.kind !== "compare" || !["=", "<>"].includes(expression.operator)) return;
  const sides = [expression.left, expression.right];
  const floor = sides.map((side) => callOf(side, "floor")).find((call) => call !== undefined);
  const other = sides.find((side) => side !== floor) as Expression;
  const floored = floor && operationOf(floor.args[0], "/");
  const quotient = operationOf(callOf(other, "narrow")?.args[0] ?? other, "/");
  if (!floored || !quotient || !isRepeatable(quotient)) return undefined;
  const [left, right] = [quotient.left, unguarded(quotient.right)];
  if (!isSame(left, floored.left) || !isSame(right, unguarded(floored.right))) return undefined;
  const [dividend, divisor] = [evidence.numbersOf(left), evidence.numbersOf(right)];
  if (!isWhole(dividend) || !isWhole(divisor)) return undefined;
  if (!floorsExactly(dividend, divisor, evidence.world)) return undefined;
  const remainder: Expression = { kind: "arithmetic", operator: "%", left, right };
  return { ...expression, left: remainder, right: numberLiteral(0) };
}
