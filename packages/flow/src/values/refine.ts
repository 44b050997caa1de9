import {
  constantOf,
  isSame,
  OPPOSITE,
  type Comparison,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";
import { calculate, fits } from "./arithmetic.ts";
import { MIRROR, satisfying } from "./compare.ts";
import { evaluate, evaluateNumber } from "./evaluate.ts";
import { ROUNDING_REACH } from "./number-functions.ts";
import {
  ANY_NUMBER,
  below,
  between,
  canBe,
  exactly,
  FALSE,
  isWhole,
  liesIn,
  magnitudeOf,
  meetNumbers,
  negated,
  onlyMemberOf,
  TRUE,
  ZERO,
  type Numbers,
} from "./numbers.ts";
import { callOf, fractionOf, limitTestOf } from "./patterns.ts";
import type { Possible, Store } from "./store.ts";
import { join, meet, ofLength, type Value } from "./value.ts";
import type { World } from "./world.ts";

const NON_ZERO = { ...ANY_NUMBER, nonZero: true };
const WHOLE = between(-Infinity, Infinity, 1);
const TRUTH_VALUES = { min: -1, max: 0, whole: true };

function joinStores(first: Possible, second: Possible, { layout }: World): Possible {
  return first && second ? layout.combine(first, second, layout.pool.join) : (first ?? second);
}

/** What is known if the condition holds, and if it does not. */
export function split(condition: Expression, store: Possible, world: World): [Possible, Possible] {
  if (!store) return [undefined, undefined];
  if (condition.kind === "compare") return splitComparison(condition, store, world);
  if (condition.kind === "not") {
    const [holds, misses] = split(condition.operand, store, world);
    return [misses, holds];
  }
  const limitTest = limitTestOf(condition, { numbersOf: (it) => evaluateNumber(it, store, world) });
  if (limitTest) return splitComparison(limitTest, store, world);
  const junction = junctionOf(condition);
  if (junction) {
    const [operator, left, right] = junction;
    const [leftHolds, leftMisses] = split(left, store, world);
    const [holds, misses] = split(right, operator === "and" ? leftHolds : leftMisses, world);
    return operator === "and"
      ? [holds, joinStores(leftMisses, misses, world)]
      : [joinStores(leftHolds, holds, world), misses];
  }
  return [constrain(condition, TRUE, store, world), constrain(condition, FALSE, store, world)];
}

function junctionOf(condition: Expression): ["and" | "or", Expression, Expression] | undefined {
  if (condition.kind === "logical") return [condition.operator, condition.left, condition.right];
  if (condition.kind !== "builtin") return undefined;
  const { builtin, args } = condition;
  if (builtin.meaning === "both") return ["and", args[0], args[1]];
  return builtin.meaning === "either" ? ["or", args[0], args[1]] : undefined;
}

function splitComparison(
  comparison: ExpressionOf<"compare">,
  store: Store,
  world: World,
): [Possible, Possible] {
  const left = evaluate(comparison.left, store, world);
  const right = evaluate(comparison.right, store, world);
  const assuming = (operator: Comparison): Possible => {
    const newLeft = satisfying(left, operator, right);
    const newRight = satisfying(right, MIRROR[operator], left);
    if (!newLeft || !newRight) return undefined;
    const whole = shownWhole(comparison, operator);
    if (whole) return constrain(whole, WHOLE, store, world);
    const halfway = learn(comparison.left, left, newLeft, store, world);
    return learn(comparison.right, right, newRight, halfway, world);
  };
  if (comparison.operator === "=" || comparison.operator === "<>") {
    noteLandmark(comparison.left, right, world);
    noteLandmark(comparison.right, left, world);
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
  const [lesser, greater] = operator === "<=" ? [left, right] : [right, left];
  const floor = callOf(greater, "floor");
  return floor && lesser.kind === "variable" && isSame(lesser, floor.args[0]) ? lesser : undefined;
}

function learn(
  side: Expression,
  old: Value,
  wanted: Value,
  store: Possible,
  world: World,
): Possible {
  if (!store) return undefined;
  return wanted === old ? store : descend(side, wanted, store, world);
}

function noteLandmark(side: Expression, other: Value, { landmarks, layout }: World): void {
  if (side.kind !== "variable" || other.kind !== "number" || other.min !== other.max) return;
  landmarks?.push(layout.slots.get(side.variable) as number, layout.pool.idOf(other));
}

/** What is known if the expression gives one of `wanted`. */
export function constrain(
  expression: Expression,
  wanted: Value,
  store: Possible,
  world: World,
): Possible {
  if (!store) return undefined;
  const value = evaluate(expression, store, world);
  const common = meet(value, wanted);
  if (common === value) return store;
  return common && descend(expression, common, store, world);
}

/** What is known if the expression, once made whole, lies within the bounds of `wanted`. */
export function constrainWhole(
  expression: Expression,
  wanted: Numbers,
  toWhole: "floor" | "round",
  store: Store,
  world: World,
): Possible {
  if (isWhole(evaluateNumber(expression, store, world))) {
    return constrain(expression, wanted, store, world);
  }
  const { min, max } = wanted;
  const end = max < 2 ** 52 ? below(max + 1).max : max;
  const before =
    toWhole === "floor" ? between(min, end) : between(min - ROUNDING_REACH, max + ROUNDING_REACH);
  return constrain(expression, before, store, world);
}

/** Passes `wanted`, which is part of what the expression can give, down to its variables. */
function descend(expression: Expression, wanted: Value, store: Store, world: World): Possible {
  if (expression.kind === "variable") {
    const { variable } = expression;
    return variable.isArray ? store : world.layout.set(store, variable, wanted);
  }
  if (wanted.kind !== "number") return store;
  switch (expression.kind) {
    case "negate":
      return constrain(expression.operand, negated(wanted), store, world);
    case "truth":
      if (onlyMemberOf(wanted) === undefined) return store;
      return split(expression.operand, store, world)[wanted.nonZero ? 0 : 1];
    case "arithmetic":
      return descendArithmetic(expression, wanted, store, world);
    case "builtin":
      return descendBuiltin(expression, wanted, store, world);
    default:
      return store;
  }
}

function descendArithmetic(
  { operator, left, right, helper }: ExpressionOf<"arithmetic">,
  wanted: Numbers,
  store: Store,
  world: World,
): Possible {
  if (helper && helper.result !== "number") return store;
  if (operator === "*" && wanted.nonZero) {
    return constrain(right, NON_ZERO, constrain(left, NON_ZERO, store, world), world);
  }
  if (operator !== "+" && operator !== "-") return store;
  const first = evaluateNumber(left, store, world);
  const second = evaluateNumber(right, store, world);
  // The sum can be undone only if it does not round, whoever works it out.
  const isSmall =
    isWhole(first) &&
    isWhole(second) &&
    magnitudeOf(wanted) + Math.min(magnitudeOf(first), magnitudeOf(second)) <
      world.machine.exactLimit / 2;
  if (!isSmall && !calculate(operator, first, second, true, world).exact) return store;
  if (first.grain === 0 || second.grain === 0) return store;
  const undo = (inverse: "+" | "-", from: Numbers, taken: Numbers): Numbers =>
    calculate(inverse, from, taken, false, world).result;
  const newLeft = undo(operator === "+" ? "-" : "+", wanted, second);
  const newRight = operator === "+" ? undo("-", wanted, first) : undo("-", first, wanted);
  return constrain(right, newRight, constrain(left, newLeft, store, world), world);
}

function descendBuiltin(
  { builtin, args }: ExpressionOf<"builtin">,
  wanted: Numbers,
  store: Store,
  world: World,
): Possible {
  const [first, second] = args;
  if (builtin.result !== "number") return store;
  switch (builtin.meaning) {
    case "floor":
      return constrainWhole(first, wanted, "floor", store, world);
    case "whole":
      return constrainWhole(first, wanted, world.machine.toWhole, store, world);
    case "narrow": {
      const isUnchanged = fits(evaluateNumber(first, store, world), world);
      return isUnchanged ? constrain(first, wanted, store, world) : store;
    }
    case "absolute":
      return constrain(first, join(wanted, negated(wanted)), store, world);
    case "length":
      return constrain(first, ofLength(wanted), store, world);
    case "bitAnd":
    case "bitOr":
      return descendBits(builtin.meaning === "bitAnd", first, second, wanted, store, world);
    case "bitNot": {
      if (!isWhole(evaluateNumber(first, store, world))) return store;
      const flipped = calculate("-", exactly(-1), wanted, false, world).result;
      return constrain(first, flipped, store, world);
    }
    default:
      return store;
  }
}

function descendBits(
  isAnd: boolean,
  left: Expression,
  right: Expression,
  wanted: Numbers,
  store: Store,
  world: World,
): Possible {
  const isZero = !meetNumbers(wanted, NON_ZERO);
  if (!isZero && canBe(wanted, 0)) return store;
  const operands = [left, right].map((operand) => evaluateNumber(operand, store, world));
  if (isZero && !operands.every(isWhole)) return store;
  const side = isZero ? ZERO : NON_ZERO;
  const byLeft = constrain(left, side, store, world);
  if (isAnd !== isZero) return constrain(right, side, byLeft, world);
  // Two numbers can share no bit without either being zero, but a truth value has all or none.
  if (isAnd && !operands.some((operand) => liesIn(operand, TRUTH_VALUES))) return store;
  return joinStores(byLeft, constrain(right, side, store, world), world);
}
