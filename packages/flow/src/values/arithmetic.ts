import type { ArithmeticOperator, Machine } from "@ungoto/lower/ir";
import { ANY_NUMBER, ZERO, between, isRun, isWhole, magnitudeOf, meetNumbers } from "./numbers.ts";
import { membersOf, negated, oneOf, onlyMemberOf, type Numbers } from "./numbers.ts";

/** What is taken for granted about numbers. */
export interface Model {
  machine: Pick<Machine, "exactLimit" | "overflowLimit" | "guardBits" | "sumsWrap">;
  /** RND's largest fraction. */
  largestDraw: number;
  /** No draw is ever rounded up to the end of its range. */
  isIdeal?: boolean;
  /** Set whenever a result depends on `isIdeal`. */
  drawsDiffer?: boolean;
}

export interface Calculation {
  result: Numbers;
  /** Whether the machine's result is always that of JavaScript's own operator. */
  exact: boolean;
}

const MOST_PAIRS = 48;
/** Every format has this many bits, and the 6502's faulty multiplication needs more to show. */
const SHORT_LIMIT = 2 ** 24;
/** Well above the relative error of one operation in any format. */
const ROUNDING_ERROR = 2 ** -20;
/** Results nearer to zero than this may underflow. */
const TINY = 2 ** -100;

/** `rounds` says that the machine does it, not JavaScript. */
export function calculate(
  operator: ArithmeticOperator,
  left: Numbers,
  right: Numbers,
  rounds: boolean,
  model: Model,
): Calculation {
  if (operator === "**" || (operator === "%" && rounds))
    return { result: ANY_NUMBER, exact: false };
  const plain = plainly(operator, left, right);
  if (!rounds || isExact(operator, left, right, plain, model))
    return { result: plain, exact: true };
  return { result: rounded(operator, left, right, model), exact: false };
}

function apply(operator: ArithmeticOperator, left: number, right: number): number {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  // An infinite bound stands for a large number, which zero cancels.
  if (operator === "*") return left === 0 || right === 0 ? 0 : left * right;
  return operator === "/" ? left / right : left % right;
}

/** The results of JavaScript's own operator. */
export function plainly(operator: ArithmeticOperator, left: Numbers, right: Numbers): Numbers {
  if ((operator === "/" || operator === "%") && !right.nonZero) return ANY_NUMBER;
  const staysRun = (operator === "+" || operator === "-") && isRun(left) && isRun(right);
  const some = staysRun ? undefined : membersOf(left);
  const others = some && membersOf(right);
  if (others && some.length * others.length <= MOST_PAIRS) {
    const results: number[] = [];
    for (const x of some) for (const y of others) results.push(apply(operator, x, y) + 0);
    return oneOf(results);
  }
  const grain = grainOfResult(operator, left, right);
  if (operator === "%") {
    const largest = magnitudeOf(right) - grain;
    return between(left.min < 0 ? -largest : 0, left.max > 0 ? largest : 0, grain);
  }
  const { min, max } = extremes(operator, left.min, left.max, right.min, right.max);
  return between(min, max, grain, operator === "*" && grain > 0 && left.nonZero && right.nonZero);
}

function extremes(
  operator: ArithmeticOperator,
  leftMin: number,
  leftMax: number,
  rightMin: number,
  rightMax: number,
): { min: number; max: number } {
  if (operator === "+") return { min: leftMin + rightMin, max: leftMax + rightMax };
  if (operator === "-") return { min: leftMin - rightMax, max: leftMax - rightMin };
  if (operator === "/" && rightMin <= 0 && rightMax >= 0) return ANY_NUMBER;
  let min = Infinity;
  let max = -Infinity;
  for (let at = 0; at < 4; at++) {
    const corner = apply(operator, at < 2 ? leftMin : leftMax, at % 2 ? rightMax : rightMin);
    // Infinity over infinity is no number, and says nothing that the other corners do not.
    if (corner < min) min = corner;
    if (corner > max) max = corner;
  }
  return { min, max };
}

function grainOfResult(operator: ArithmeticOperator, left: Numbers, right: Numbers): number {
  if (operator === "*") return left.grain * right.grain;
  if (operator !== "/") return Math.min(left.grain, right.grain);
  return isPowerOfTwo(right) ? left.grain / magnitudeOf(right) : 0;
}

/** Whether it is one modest power of two, of either sign. */
export function isPowerOfTwo(numbers: Numbers): boolean {
  const size = Math.abs(onlyMemberOf(numbers) ?? 0);
  return numbers.grain > 0 && size > 0 && size <= SHORT_LIMIT && SHORT_LIMIT % size === 0;
}

export function countsInBinary({ machine }: Model): boolean {
  // The limit is a power of the base, or one short of that.
  return machine.exactLimit % 10 !== 0 && machine.exactLimit % 10 !== 9;
}

/** Whether every multiple of `grain` up to their size is exact on the machine. */
export function fits(numbers: Numbers, model: Model, grain = numbers.grain): boolean {
  if (grain === 0 || (grain < 1 && !countsInBinary(model))) return false;
  return magnitudeOf(numbers) <= model.machine.exactLimit * grain;
}

export function isShort(numbers: Numbers): boolean {
  return numbers.grain > 0 && magnitudeOf(numbers) <= SHORT_LIMIT * numbers.grain;
}

function isExact(
  operator: ArithmeticOperator,
  left: Numbers,
  right: Numbers,
  result: Numbers,
  model: Model,
): boolean {
  const { machine } = model;
  // Only a right operand can have guard bits.
  const isBinaryFormat = countsInBinary(model);
  const staysFinite = magnitudeOf(result) <= machine.overflowLimit / 4;
  if (operator === "*") {
    const allFit = fits(left, model) && fits(right, model) && fits(result, model);
    if (allFit && (!machine.guardBits || isShort(right))) return true;
    const isScaling = scales(right, left) || (!machine.guardBits && scales(left, right));
    return isBinaryFormat && staysFinite && isScaling;
  }
  if (operator === "/") {
    const isShift = isPowerOfTwo(right) && isBinaryFormat && cannotUnderflow(left);
    if (isShift && (staysFinite || magnitudeOf(right) >= 2)) return true;
    const dividesEvenly = isPowerOfTwo(right) || (isShort(right) && isShort(result));
    return dividesEvenly && fits(left, model) && fits(right, model) && fits(result, model);
  }
  if (magnitudeOf(right) === 0 || (magnitudeOf(left) === 0 && !machine.guardBits)) return true;
  const grain = Math.min(left.grain, right.grain);
  if (fits(left, model, grain) && fits(right, model, grain) && fits(result, model, grain)) {
    return true;
  }
  // Taking a whole number from one at least half as large needs no place that the latter lacks.
  const taken = operator === "-" ? right : negated(right);
  const isTakenFromLarger = isWhole(taken) && taken.min >= 0 && taken.max <= 2 * left.min;
  return isBinaryFormat && isTakenFromLarger && left.max <= machine.exactLimit;
}

/** Whether multiplying by `factor` only moves the binary point. */
function scales(factor: Numbers, other: Numbers): boolean {
  if (isWhole(factor) && magnitudeOf(factor) <= 2) return true;
  return isPowerOfTwo(factor) && (isWhole(factor) || cannotUnderflow(other));
}

function cannotUnderflow(numbers: Numbers): boolean {
  return numbers.grain > 0 || numbers.min > TINY || numbers.max < -TINY;
}

/**
 * Bounds for an operation that rounds. Rounding never passes a number that every format holds
 * exactly, so bounds are first moved out to such numbers, and padded only if the result is not one.
 */
function rounded(
  operator: ArithmeticOperator,
  left: Numbers,
  right: Numbers,
  model: Model,
): Numbers {
  const isBinaryFormat = countsInBinary(model);
  const down = (bound: number): number => {
    const isHeld = isBinaryFormat
      ? Math.fround(bound) === bound
      : Number.isInteger(bound) && Math.abs(bound) <= SHORT_LIMIT;
    if (Math.abs(bound) < TINY) return bound < 0 ? -TINY : 0;
    if (isHeld) return bound;
    const lower = Math.min(bound - Math.abs(bound) * ROUNDING_ERROR, 2 ** 127);
    return isBinaryFormat ? Math.fround(lower) : lower;
  };
  const up = (bound: number): number => -down(-bound);
  // A positive divisor stays positive, however small it is.
  const least = down(right.min) || (operator === "/" && right.min > 0 ? Number.MIN_VALUE : 0);
  let { min, max } = extremes(operator, down(left.min), up(left.max), least, up(right.max));
  const ceiling = model.machine.overflowLimit / 4;
  const isSum = operator === "+" || operator === "-";
  if (Math.max(-min, max) > ceiling) {
    // Some machines carry on after an overflow with the largest number, or zero, or no sign.
    if (isSum && min < -ceiling) max = Infinity;
    min = Math.min(min, isSum ? ceiling : 0);
    max = Math.max(max, 0);
  }
  if (isSum && model.machine.sumsWrap) {
    for (const kept of keptByWrapping(left, operator === "-" ? negated(right) : right, model)) {
      min = Math.min(min, kept.min);
      max = Math.max(max, kept.max);
    }
  }
  // At the very edge of underflow a product or a quotient can lose its minus sign.
  if (!isSum && min < 0 && max > -TINY && grainOfResult(operator, left, right) === 0)
    max = Math.max(max, TINY);
  const isSpoilt = operator === "*" && model.machine.guardBits && !isShort(right);
  const grain = isSpoilt ? 0 : grainOfResult(operator, left, right);
  const known = isBinaryFormat || (grain === 1 && operator !== "/") ? grain : 0;
  const bounds = between(down(min), up(max));
  return meetNumbers(bounds, between(-Infinity, Infinity, known)) ?? bounds;
}

/** The tiny operands that a machine whose sums wrap can give in place of the sum. */
export function keptByWrapping(left: Numbers, right: Numbers, { machine }: Model): Numbers[] {
  if (!machine.sumsWrap) return [];
  const kept = (small: Numbers, large: Numbers): Numbers | [] => {
    const most = Math.min(magnitudeOf(large), machine.overflowLimit) / 2 ** 126;
    return (most > 0 && meetNumbers(small, between(-most, most, 0, true))) || [];
  };
  return [kept(left, right), kept(right, left)].flat();
}

/** Whether the machine's operation can neither overflow nor divide by zero. */
export function cannotFail(
  operator: ArithmeticOperator,
  left: Numbers,
  right: Numbers,
  { machine }: Model,
): boolean {
  const ceiling = machine.overflowLimit / 8;
  const first = magnitudeOf(left);
  const second = magnitudeOf(right);
  if (operator === "+" || operator === "-") {
    // Beside the largest number, a much smaller one is lost in the rounding.
    return first + second <= ceiling || Math.min(first, second) <= ceiling / 2 ** 70;
  }
  if (operator === "*") return first * second <= ceiling || Math.min(first, second) < 1;
  if (operator !== "/" || !right.nonZero) return false;
  const least = Math.max(right.min, -right.max, right.grain);
  return least >= 1 || (least > 0 && first / least <= ceiling);
}

/** What they are at the precision of a variable. */
export function narrowed(numbers: Numbers, model: Model): Numbers {
  return fits(numbers, model) ? numbers : rounded("+", numbers, ZERO, model);
}

/** Whether INT of the machine's quotient is the floor of the true one, and so of JavaScript's. */
export function floorsExactly(dividend: Numbers, divisor: Numbers, model: Model): boolean {
  // Halving rounds only when it underflows, and a positive number that small floors to 0 anyway.
  const halves = isPowerOfTwo(divisor) && divisor.min >= 2 && countsInBinary(model);
  if (halves && dividend.min >= 0) return true;
  const grain = Math.min(dividend.grain, divisor.grain);
  // A quotient that is not whole is at least one part in `dividend` short of the next one up.
  const margin = countsInBinary(model) ? 1 : 16;
  const size = magnitudeOf(dividend);
  return (
    divisor.nonZero &&
    fits(divisor, model, grain) &&
    size * margin <= model.machine.exactLimit * grain
  );
}
