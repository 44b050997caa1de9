import type { Range } from "@ungoto/syntax";

/** The numbers that something can be. A boolean is 1 or 0 here. */
export interface Numbers {
  kind: "number";
  min: number;
  max: number;
  /** A power of two that divides them all: 1 for whole numbers, 0 if none is known. */
  grain: number;
  nonZero: boolean;
  /** All of them in rising order, when they are few and the bounds do not tell. */
  members: readonly number[] | undefined;
}

export const MOST_MEMBERS = 12;
const FINEST_GRAIN = 2 ** -16;

/** Both bounds must be multiples of the grain. */
export function between(min: number, max: number, grain = 0, nonZero = false): Numbers {
  const known = min === max ? grainOf(min) : grain < FINEST_GRAIN ? 0 : Math.min(grain, 1);
  return {
    kind: "number",
    // Adding zero turns -0 into 0, and a bound that overflows inwards would lead to NaN.
    min: Math.min(min, Number.MAX_VALUE) + 0,
    max: Math.max(max, -Number.MAX_VALUE) + 0,
    grain: known,
    nonZero: nonZero || min > 0 || max < 0,
    members: undefined,
  };
}

const SMALL_NUMBERS = new Array<Numbers | undefined>(256);

export function exactly(value: number): Numbers {
  if ((value & 255) !== value) return between(value, value);
  return (SMALL_NUMBERS[value] ??= between(value, value));
}

export function inRange({ min, max, whole }: Range): Numbers {
  return between(min, max, whole ? 1 : 0);
}

export const ANY_NUMBER = between(-Infinity, Infinity);
export const ZERO = exactly(0);
export const FALSE = ZERO;
export const TRUE = exactly(1);
export const EITHER = between(0, 1, 1);

function grainOf(value: number): number {
  if (Number.isInteger(value)) return 1;
  for (let grain = 1; grain >= FINEST_GRAIN; grain /= 2) if (value % grain === 0) return grain;
  return 0;
}

/** `values` must not be empty. */
export function oneOf(values: readonly number[]): Numbers {
  const members: number[] = [];
  let grain = 1;
  for (const value of values) {
    if (!Number.isFinite(value)) return ANY_NUMBER;
    let place = members.length;
    while (place > 0 && members[place - 1] > value) place--;
    if (place > 0 && members[place - 1] === value) continue;
    for (let index = members.length; index > place; index--) members[index] = members[index - 1];
    members[place] = value;
    grain = Math.min(grain, grainOf(value));
  }
  const result = between(members[0], members[members.length - 1], grain, !members.includes(0));
  const isFull = grain === 1 && members.length === result.max - result.min + 1;
  if (!isFull && members.length > 1 && members.length <= MOST_MEMBERS) result.members = members;
  return result;
}

/** All of them in rising order, if they are few. */
export function membersOf(numbers: Numbers): readonly number[] | undefined {
  const { min, max, members } = numbers;
  if (members) return members;
  if (min === max) return [min];
  if (!isWhole(numbers) || max - min >= MOST_MEMBERS || magnitudeOf(numbers) > 2 ** 52) return;
  const all: number[] = [];
  for (let member = min; member <= max; member++) {
    if (member !== 0 || !numbers.nonZero) all.push(member);
  }
  return all;
}

export function onlyMemberOf({ min, max }: Numbers): number | undefined {
  return min === max ? min : undefined;
}

export function isWhole(numbers: Numbers): boolean {
  return numbers.grain === 1;
}

/** Whether they are all the whole numbers between their bounds. */
export function isRun(numbers: Numbers): boolean {
  const { min, max, members, nonZero } = numbers;
  return isWhole(numbers) && !members && (!nonZero || min > 0 || max < 0);
}

export function magnitudeOf({ min, max }: Numbers): number {
  return Math.max(-min, max);
}

export function canBe(numbers: Numbers, value: number): boolean {
  if (value < numbers.min || value > numbers.max) return false;
  if (numbers.members) return numbers.members.includes(value);
  if (value === 0) return !numbers.nonZero;
  return numbers.grain === 0 || value % numbers.grain === 0;
}

export function liesIn(numbers: Numbers, { min, max, whole }: Range): boolean {
  return numbers.min >= min && numbers.max <= max && (!whole || isWhole(numbers));
}

export function includesNumbers(outer: Numbers, inner: Numbers): boolean {
  if (inner.min < outer.min || inner.max > outer.max || inner.grain < outer.grain) return false;
  if (outer.nonZero && !inner.nonZero) return false;
  const { members } = outer;
  return !members || (membersOf(inner)?.every((member) => members.includes(member)) ?? false);
}

export function joinNumbers(first: Numbers, second: Numbers): Numbers {
  if (includesNumbers(first, second)) return first;
  if (includesNumbers(second, first)) return second;
  const touch =
    isRun(first) && isRun(second) && first.min <= second.max + 1 && second.min <= first.max + 1;
  const some = touch ? undefined : membersOf(first);
  const others = some && membersOf(second);
  return others
    ? oneOf([...some, ...others])
    : between(
        Math.min(first.min, second.min),
        Math.max(first.max, second.max),
        Math.min(first.grain, second.grain),
        first.nonZero && second.nonZero,
      );
}

/** Those in both, or undefined if there are none. */
export function meetNumbers(first: Numbers, second: Numbers): Numbers | undefined {
  if (includesNumbers(second, first)) return first;
  const members = first.members ?? second.members;
  if (members) {
    const common = members.filter((member) => canBe(first, member) && canBe(second, member));
    return common.length > 0 ? oneOf(common) : undefined;
  }
  const grain = Math.max(first.grain, second.grain);
  const nonZero = first.nonZero || second.nonZero;
  let min = -floorTo(-Math.max(first.min, second.min), grain);
  let max = floorTo(Math.min(first.max, second.max), grain);
  if (nonZero && min === 0) min = grain || Number.MIN_VALUE;
  if (nonZero && max === 0) max = -(grain || Number.MIN_VALUE);
  return min <= max ? between(min, max, grain, nonZero) : undefined;
}

function floorTo(value: number, grain: number): number {
  return grain === 0 || Math.abs(value) > 2 ** 53 ? value : Math.floor(value / grain) * grain;
}

/** All but `value`, as nearly as can be said; undefined if that leaves none. */
export function without(numbers: Numbers, value: number): Numbers | undefined {
  if (!canBe(numbers, value)) return numbers;
  const rest = membersOf(numbers)?.filter((member) => member !== value);
  if (rest) return rest.length > 0 ? oneOf(rest) : undefined;
  if (value === numbers.min) return meetNumbers(numbers, above(value));
  if (value === numbers.max) return meetNumbers(numbers, below(value));
  return value === 0 ? { ...numbers, nonZero: true } : numbers;
}

const DOUBLE = new Float64Array(1);
const DOUBLE_BITS = new BigInt64Array(DOUBLE.buffer);

/** The next double up: every machine's numbers are doubles, so this makes a bound strict. */
function nextAbove(value: number): number {
  if (value === 0) return Number.MIN_VALUE;
  if (!Number.isFinite(value)) return value;
  DOUBLE[0] = value;
  DOUBLE_BITS[0] += value > 0 ? 1n : -1n;
  return DOUBLE[0];
}

export function above(value: number): Numbers {
  return between(nextAbove(value), Infinity);
}

export function below(value: number): Numbers {
  return between(-Infinity, -nextAbove(-value));
}

export function negated(numbers: Numbers): Numbers {
  const { min, max, grain, nonZero, members } = numbers;
  return members ? oneOf(members.map((x) => 0 - x)) : between(-max, -min, grain, nonZero);
}

/** The results of a function that never falls, and gives whole numbers and leaves them alone. */
export function madeWhole(numbers: Numbers, toWhole: (value: number) => number): Numbers {
  if (isWhole(numbers)) return numbers;
  const members = membersOf(numbers);
  if (members) return oneOf(members.map((member) => toWhole(member) + 0));
  return between(toWhole(numbers.min), toWhole(numbers.max), 1);
}
