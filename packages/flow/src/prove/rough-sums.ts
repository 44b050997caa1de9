// Sums that may round, in places where the rounding cannot show.
import {
  constantOf,
  mapOperands,
  typeOf,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";
import { INTEGERS } from "@ungoto/syntax/dialects";
import { cannotFail, countsInBinary, isShort, keptByWrapping } from "../values/arithmetic.ts";
import { inRange, isWhole, liesIn, magnitudeOf } from "../values/numbers.ts";
import { callOf, operationOf } from "../values/patterns.ts";
import { plainToFloor, withoutHelper } from "./plain-operators.ts";
import type { Evidence } from "./proof.ts";

/**
 * Before: sub(x, 1) === 0     Math.sign(sub(x, row))
 * After:  x - 1 === 0         Math.sign(x - row)
 */
export function takeSignPlainly(
  expression: Expression,
  evidence: Evidence,
): Expression | undefined {
  if (expression.kind === "compare" && constantOf(expression.right) === 0) {
    const left = withSameSign(expression.left, evidence);
    return left && { ...expression, left };
  }
  const call = callOf(expression, "sign");
  const argument = call && withSameSign(call.args[0], evidence);
  return call && argument && { ...call, args: [argument] };
}

/** Rounding never changes a sum's sign, and a sum with a whole number cannot underflow. */
function withSameSign(expression: Expression, evidence: Evidence): Expression | undefined {
  const sum = operationOf(expression, "+", "-");
  if (!sum?.helper || sum.helper.range || evidence.machine.guardBits) return undefined;
  const [left, right] = [evidence.numbersOf(sum.left), evidence.numbersOf(sum.right)];
  const keepsSign =
    (left.grain > 0 || right.grain > 0) &&
    keptByWrapping(left, right, evidence.world).length === 0 &&
    cannotFail(sum.operator, left, right, evidence.world);
  return keepsSign ? withoutHelper(sum) : undefined;
}

/**
 * Before: cells.get(sub(x, 1))
 * After:  cells.get(x - 1)
 *
 * Taking a whole number from a larger number is exact; from a smaller, it is an error either way.
 */
export function withPlainSubscripts(
  element: ExpressionOf<"element">,
  evidence: Evidence,
): ExpressionOf<"element"> {
  return mapOperands(element, (it) => plainSubscript(it, evidence)) as typeof element;
}

function plainSubscript(subscript: Expression, evidence: Evidence): Expression {
  if (subscript.kind === "variable" || subscript.kind === "number") return subscript;
  const difference = operationOf(subscript, "-");
  const { machine, world } = evidence;
  const plain = plainIfSmall(subscript, evidence);
  if (plain) return plain;
  const quotient = machine.toWhole === "floor" ? plainToFloor(subscript, evidence) : undefined;
  if (quotient) return quotient;
  if (!difference?.helper || machine.toWhole !== "floor" || !countsInBinary(world))
    return subscript;
  const [from, taken] = [evidence.numbersOf(difference.left), evidence.numbersOf(difference.right)];
  const isModest =
    keptByWrapping(from, taken, world).length === 0 &&
    liesIn(taken, { min: 0, max: INTEGERS.max, whole: true });
  return isModest ? withoutHelper(difference) : subscript;
}

/**
 * Before: if (add(turns, 3) > 10)
 * After:  if (turns + 3 > 10)
 */
export function comparePlainly(expression: Expression, evidence: Evidence): Expression | undefined {
  if (expression.kind !== "compare" || typeOf(expression.left) !== "number") return undefined;
  const against = (side: Expression, other: Expression): Expression | undefined =>
    side.kind !== "variable" &&
    side.kind !== "number" &&
    magnitudeOf(evidence.numbersOf(other)) <= evidence.machine.exactLimit / 4
      ? plainIfSmall(side, evidence)
      : undefined;
  const left = against(expression.left, expression.right);
  if (left) return { ...expression, left };
  const right = against(expression.right, expression.left);
  return right && { ...expression, right };
}

/**
 * Before: left(row, sub(column, 1))
 * After:  left(row, column - 1)
 */
export function withPlainArguments(
  call: ExpressionOf<"builtin">,
  evidence: Evidence,
): ExpressionOf<"builtin"> {
  const { meaning, range } = call.builtin;
  const refusesLarge =
    meaning === "whole"
      ? range && magnitudeOf(inRange(range)) <= 2 ** 16
      : callOf(call, "left", "right", "middle", "character");
  if (!refusesLarge) return call;
  return mapOperands(call, (it) => plainIfSmall(it, evidence) ?? it) as typeof call;
}

/**
 * For a place where all large numbers of one sign do the same. An operation on whole numbers
 * rounds only if its result is large.
 */
function plainIfSmall(expression: Expression, evidence: Evidence): Expression | undefined {
  const size = callOf(expression, "absolute");
  if (size) {
    const argument = plainIfSmall(size.args[0], evidence);
    return argument && { ...size, args: [argument] };
  }
  const operation = operationOf(expression, "+", "-", "*");
  const { world } = evidence;
  if (!operation?.helper || operation.helper.range || !countsInBinary(world)) return undefined;
  const [left, right] = [evidence.numbersOf(operation.left), evidence.numbersOf(operation.right)];
  // Two large operands can cancel, and the 6502 may have cut one of them.
  const isNudge =
    operation.operator === "*" ? !world.machine.guardBits : [left, right].some(isShort);
  const holds = isWhole(left) && isWhole(right) && isNudge;
  return holds && cannotFail(operation.operator, left, right, world)
    ? withoutHelper(operation)
    : undefined;
}
