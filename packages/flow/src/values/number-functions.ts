import type { Machine } from "@ungoto/lower/ir";
import { INTEGERS } from "@ungoto/syntax/dialects";
import type { Model } from "./arithmetic.ts";
import { highestScaledDraw } from "./draws.ts";
import { ANY_NUMBER, between, exactly, isWhole, joinNumbers, madeWhole } from "./numbers.ts";
import { magnitudeOf, meetNumbers, membersOf, negated, oneOf, type Numbers } from "./numbers.ts";

const NON_NEGATIVE = between(0, Infinity);

/** Machines differ on halves, and some add a half in their own arithmetic. */
export const ROUNDING_REACH = 0.501;
/** Well above the relative error of `^` and SQR, which go through LOG and EXP. */
const SERIES_ERROR = 2 ** -10;

/** What they are as subscripts, or as the argument of a builtin that takes a whole number. */
export function wholeOf(numbers: Numbers, toWhole: Machine["toWhole"]): Numbers {
  if (toWhole === "floor" || isWhole(numbers)) return madeWhole(numbers, Math.floor);
  const { min, max } = numbers;
  return between(Math.ceil(min - ROUNDING_REACH), Math.floor(max + ROUNDING_REACH), 1);
}

export function absolute(numbers: Numbers): Numbers {
  const positive = meetNumbers(numbers, NON_NEGATIVE);
  const flipped = meetNumbers(negated(numbers), NON_NEGATIVE);
  return joinNumbers(positive ?? flipped ?? numbers, flipped ?? positive ?? numbers);
}

export function sign({ min, max, nonZero }: Numbers): Numbers {
  return between(Math.sign(min), Math.sign(max), 1, nonZero);
}

export function power(base: Numbers, exponent: Numbers): Numbers {
  const isEven = membersOf(exponent)?.every((member) => member % 2 === 0) ?? false;
  const size = absolute(base);
  const corners = [size.min, size.max].flatMap((x) => [x ** exponent.min, x ** exponent.max]);
  // Not-a-number, from 1 to an infinite power, fails this test too.
  const isBounded = corners.every((corner) => corner < 1e30) && magnitudeOf(exponent) <= 100;
  const max = isBounded ? Math.max(...corners) * (1 + SERIES_ERROR) + 1e-30 : Infinity;
  if (base.min < 0 && !isEven) return between(-max, max);
  return between(
    isBounded ? Math.max(0, Math.min(...corners) * (1 - SERIES_ERROR) - 1e-30) : 0,
    max,
  );
}

/** Whether the power is defined: no root of a negative number, and no division by zero. */
export function hasPower(base: Numbers, exponent: Numbers): boolean {
  return (base.min >= 0 || isWhole(exponent)) && (base.nonZero || exponent.min >= 0);
}

export function squareRoot(numbers: Numbers): Numbers {
  return power(absolute(numbers), exactly(0.5));
}

export function extreme(pick: (...values: number[]) => number, operands: Numbers[]): Numbers {
  const min = pick(...operands.map((operand) => operand.min));
  const max = pick(...operands.map((operand) => operand.max));
  return meetNumbers(operands.reduce(joinNumbers), between(min, max)) ?? ANY_NUMBER;
}

/** The operands must be whole. */
export function bitwise(operator: "&" | "|", left: Numbers, right: Numbers): Numbers {
  const [some, others] = [membersOf(left), membersOf(right)];
  const size = Math.max(magnitudeOf(left), magnitudeOf(right));
  if (some && others && size <= INTEGERS.max) {
    return oneOf(some.flatMap((x) => others.map((y) => (operator === "&" ? x & y : x | y))));
  }
  const masks = [left, right].filter(({ min, max }) => min >= 0 && max <= INTEGERS.max);
  if (operator === "&" && masks.length > 0) {
    return between(0, Math.min(...masks.map(({ max }) => max)), 1);
  }
  if (size > INTEGERS.max) return between(-Infinity, Infinity, 1);
  const ones = 2 ** (32 - Math.clz32(size)) - 1;
  return between(masks.length === 2 ? 0 : -ones - 1, ones, 1);
}

export function randomUpTo(limit: Numbers, model: Model): Numbers {
  const max = limit.max < 1 ? 1 : highestScaledDraw(Math.floor(limit.max), 1, true, model);
  return limit.min >= 1 ? between(1, max, 1) : between(0, max);
}
