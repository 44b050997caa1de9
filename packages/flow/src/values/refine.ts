import {
  constantOf,
  isSame,
  operandsOf,
  OPPOSITE,
  type Comparison,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";
import { calculate, fits, plainly } from "./arithmetic.ts";
import { MIRROR, satisfying } from "./compare.ts";
import { Evaluation } from "./evaluate.ts";
import { ROUNDING_REACH } from "./number-functions.ts";
import { ANY_NUMBER, FALSE, TRUE, ZERO, below, between, canBe, exactly } from "./numbers.ts";
import { isWhole, liesIn, magnitudeOf, meetNumbers, negated, type Numbers } from "./numbers.ts";
import { callOf, fractionOf, limitTestOf } from "./patterns.ts";
import { join, meet, ofLength, type Value } from "./value.ts";

/** Undefined stands for a place that control cannot reach. */
export type Known = Evaluation | undefined;

const NON_ZERO = { ...ANY_NUMBER, nonZero: true };
const WHOLE = between(-Infinity, Infinity, 1);
const TRUTH_VALUES = { min: -1, max: 0, whole: true };

function either(first: Known, second: Known): Known {
  if (!first || !second) return first ?? second;
  const { layout } = first.world;
  return new Evaluation(layout.combine(first.store, second.store, layout.pool.join), first.world);
}

/** What is known if the condition holds, and if it does not. */
export function split(known: Known, condition: Expression): Known[] {
  if (!known) return [undefined, undefined];
  if (condition.kind === "not") return split(known, condition.operand).reverse();
  const comparison = condition.kind === "compare" ? condition : limitTestOf(condition, known);
  if (comparison) return splitComparison(known, comparison);
  const junction = junctionOf(condition);
  if (!junction) return [constrain(known, condition, TRUE), constrain(known, condition, FALSE)];
  const operands = operandsOf(condition);
  const left = split(known, operands[0]);
  const right = split(left[junction === "and" ? 0 : 1], operands[1]);
  return junction === "and"
    ? [right[0], either(left[1], right[1])]
    : [either(left[0], right[0]), right[1]];
}

function junctionOf(condition: Expression): "and" | "or" | undefined {
  if (condition.kind === "logical") return condition.operator;
  return callOf(condition, "both") ? "and" : callOf(condition, "either") && "or";
}

function splitComparison(known: Evaluation, comparison: ExpressionOf<"compare">): Known[] {
  const left = known.valueOf(comparison.left);
  const right = known.valueOf(comparison.right);
  const assuming = (operator: Comparison): Known => {
    const newLeft = satisfying(left, operator, right);
    const newRight = newLeft && satisfying(right, MIRROR[operator], left);
    if (!newLeft || !newRight) return undefined;
    const whole = shownWhole(comparison, operator);
    if (whole) return constrain(known, whole, WHOLE);
    const halfway = newLeft === left ? known : descend(known, comparison.left, newLeft);
    return newRight === right ? halfway : halfway && descend(halfway, comparison.right, newRight);
  };
  if (comparison.operator === "=" || comparison.operator === "<>") {
    noteLandmark(known, comparison.left, right);
    noteLandmark(known, comparison.right, left);
  }
  return [assuming(comparison.operator), assuming(OPPOSITE[comparison.operator])];
}

/** X, if the comparison with this operator says `X <= INT(X)` or `X - INT(X) = 0`. */
function shownWhole(
  { left, right }: ExpressionOf<"compare">,
  operator: Comparison,
): Expression | undefined {
  if (operator === "<=" || operator === "=") {
    const fraction = constantOf(right) === 0 ? fractionOf(left) : undefined;
    if (fraction) return fraction;
  }
  if (operator !== "<=" && operator !== ">=") return undefined;
  const lesser = operator === "<=" ? left : right;
  const floor = callOf(operator === "<=" ? right : left, "floor");
  return floor && lesser.kind === "variable" && isSame(lesser, floor.args[0]) ? lesser : undefined;
}

function noteLandmark({ world }: Evaluation, side: Expression, other: Value): void {
  if (side.kind !== "variable" || other.kind !== "number" || other.min !== other.max) return;
  const { slots, pool } = world.layout;
  world.landmarks?.push(slots.get(side.variable) as number, pool.idOf(other));
}

/** What is known if the expression gives one of `wanted`. */
export function constrain(known: Known, expression: Expression, wanted: Value): Known {
  if (!known) return undefined;
  const value = known.valueOf(expression);
  const common = meet(value, wanted);
  return common === value ? known : common && descend(known, expression, common);
}

/** What is known if the expression, once made whole, lies within the bounds of `wanted`. */
export function constrainWhole(
  known: Evaluation,
  expression: Expression,
  wanted: Numbers,
  toWhole = known.world.machine.toWhole,
): Known {
  if (isWhole(known.numbersOf(expression))) return constrain(known, expression, wanted);
  const { min, max } = wanted;
  const end = max < 2 ** 52 ? below(max + 1).max : max;
  const before =
    toWhole === "floor" ? between(min, end) : between(min - ROUNDING_REACH, max + ROUNDING_REACH);
  return constrain(known, expression, before);
}

/** Passes `wanted`, which is part of what the expression can give, down to its variables. */
function descend(known: Evaluation, part: Expression, wanted: Value): Known {
  if (part.kind === "variable")
    return part.variable.isArray ? known : known.with(part.variable, wanted);
  if (wanted.kind !== "number") return known;
  switch (part.kind) {
    case "negate":
      return constrain(known, part.operand, negated(wanted));
    case "truth":
      return wanted.min === wanted.max ? split(known, part.operand)[wanted.nonZero ? 0 : 1] : known;
    case "arithmetic":
      return descendOperation(known, part, wanted);
    case "builtin":
      return part.builtin.result === "number" ? descendCall(known, part, wanted) : known;
    default:
      return known;
  }
}

function descendOperation(
  known: Evaluation,
  part: ExpressionOf<"arithmetic">,
  wanted: Numbers,
): Known {
  const { operator, left, right, helper } = part;
  const { world } = known;
  if (helper && helper.result !== "number") return known;
  if (operator === "*" && wanted.nonZero)
    return constrain(constrain(known, left, NON_ZERO), right, NON_ZERO);
  if (operator !== "+" && operator !== "-") return known;
  const first = known.numbersOf(left);
  const second = known.numbersOf(right);
  if (first.grain === 0 || second.grain === 0) return known;
  // The sum can be undone only if it does not round, whoever works it out.
  const size = magnitudeOf(wanted) + Math.min(magnitudeOf(first), magnitudeOf(second));
  const isSmall = isWhole(first) && isWhole(second) && size < world.machine.exactLimit / 2;
  if (!isSmall && !calculate(operator, first, second, true, world).exact) return known;
  const newLeft = plainly(operator === "+" ? "-" : "+", wanted, second);
  const newRight = operator === "+" ? plainly("-", wanted, first) : plainly("-", first, wanted);
  return constrain(constrain(known, left, newLeft), right, newRight);
}

function descendCall(known: Evaluation, call: ExpressionOf<"builtin">, wanted: Numbers): Known {
  const first = call.args[0];
  switch (call.builtin.meaning) {
    case "floor":
      return constrainWhole(known, first, wanted, "floor");
    case "whole":
      return constrainWhole(known, first, wanted);
    case "narrow":
      return fits(known.numbersOf(first), known.world) ? constrain(known, first, wanted) : known;
    case "absolute":
      return constrain(known, first, join(wanted, negated(wanted)));
    case "length":
      return constrain(known, first, ofLength(wanted));
    case "bitAnd":
    case "bitOr":
      return descendBits(known, call, wanted);
    case "bitNot":
      if (!isWhole(known.numbersOf(first))) return known;
      return constrain(known, first, plainly("-", exactly(-1), wanted));
    default:
      return known;
  }
}

function descendBits(
  known: Evaluation,
  { builtin, args }: ExpressionOf<"builtin">,
  wanted: Numbers,
): Known {
  const isAnd = builtin.meaning === "bitAnd";
  const isZero = !meetNumbers(wanted, NON_ZERO);
  if (!isZero && canBe(wanted, 0)) return known;
  const operands = args.map((operand) => known.numbersOf(operand));
  if (isZero && !operands.every(isWhole)) return known;
  const side = isZero ? ZERO : NON_ZERO;
  const byLeft = constrain(known, args[0], side);
  if (isAnd !== isZero) return constrain(byLeft, args[1], side);
  // Two numbers can share no bit without either being zero, but a truth value has all or none.
  if (isAnd && !operands.some((operand) => liesIn(operand, TRUTH_VALUES))) return known;
  return either(byLeft, constrain(known, args[1], side));
}
