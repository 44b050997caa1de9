import { raise } from "../core/errors.ts";
import { filled, type Nested } from "../core/plain-arrays.ts";
import { noteLocalArray } from "../core/recursion.ts";
import { cint } from "./numbers.ts";

/** `lower TO upper`. A plain number as a bound runs from 0. */
export interface Range {
  readonly lower: number;
  readonly upper: number;
}

type Bound = number | Range;

/** Far more than DOS had room for, and little enough to allocate at once. */
const MOST_ELEMENTS = 1 << 22;

export function range(lower: number, upper: number): Range {
  return { lower: cint(lower), upper: cint(upper) };
}

/** An array with bounds at both ends. One that has no bounds has no elements yet. */
class RangedArray<Value> {
  ranges: Range[] = [];
  elements: Value[] = [];
  /** Where its first element is in `elements`, which `elementOf` shares with another array. */
  offset = 0;
  readonly empty: Value;

  constructor(empty: Value, bounds: Bound[]) {
    this.empty = empty;
    if (bounds.length > 0) this.dim(...bounds);
  }

  get(...subscripts: number[]): Value {
    return this.elements[this.locate(subscripts, subscripts.length)];
  }

  set(...subscriptsAndValue: [...number[], Value]): void {
    const last = subscriptsAndValue.length - 1;
    this.elements[this.locate(subscriptsAndValue as number[], last)] = subscriptsAndValue[
      last
    ] as Value;
  }

  /** An element to store in. QBasic checks the subscripts after it has worked out the value. */
  at(...subscripts: number[]): { value: Value } {
    const get = (): Value => this.get(...subscripts);
    const set = (value: Value): void => this.set(...subscripts, value);
    return Object.defineProperty({} as { value: Value }, "value", { get, set });
  }

  dim(...bounds: Bound[]): void {
    if (this.ranges.length > 0) raise("dimensionedTwice", { bounds: this.ranges });
    const ranges = bounds.map((bound) => (typeof bound === "number" ? range(0, bound) : bound));
    const count = ranges.reduce(
      (size, { lower, upper }) => size * Math.max(0, upper - lower + 1),
      1,
    );
    if (count === 0 || count > MOST_ELEMENTS) raise("badSubscript");
    noteLocalArray(count);
    this.ranges = ranges;
    this.elements = new Array<Value>(count).fill(this.empty);
  }

  /** Fills the array in row order from its first element. */
  filled(values: readonly Value[]): this {
    values.forEach((value, index) => (this.elements[index] = value));
    return this;
  }

  locate(subscripts: number[], count: number): number {
    if (count !== this.ranges.length) this.reject(subscripts.slice(0, count));
    let index = 0;
    for (let dimension = 0; dimension < count; dimension++) {
      const { lower, upper } = this.ranges[dimension];
      const subscript = cint(subscripts[dimension]);
      if (subscript < lower || subscript > upper) this.reject(subscripts.slice(0, count));
      index = index * (upper - lower + 1) + subscript - lower;
    }
    return this.offset + index;
  }

  private reject(subscripts: number[]): never {
    raise("badSubscript", { subscripts, bounds: this.ranges });
  }
}

export type NumberArray = RangedArray<number>;
export type StringArray = RangedArray<string>;

export function numberArray(...bounds: Bound[]): NumberArray {
  return new RangedArray<number>(0, bounds);
}

export function stringArray(...bounds: Bound[]): StringArray {
  return new RangedArray<string>("", bounds);
}

function lengthsFor(bounds: Bound[]): number[] {
  return numberArray(...bounds).ranges.map(({ upper }) => upper + 1);
}

/** A plain array, from index 0 whatever its lower bounds, which are checked as DIM checks them. */
export function zerosUpTo<Bounds extends Bound[]>(...bounds: Bounds): Nested<number, Bounds> {
  return filled(0, lengthsFor(bounds));
}

export function blanksUpTo<Bounds extends Bound[]>(...bounds: Bounds): Nested<string, Bounds> {
  return filled("", lengthsFor(bounds));
}

/** ERASE of a dynamic array. */
export function erase<Value>(array: RangedArray<Value>): void {
  array.ranges = [];
  array.elements = [];
}

/** Gives every element one value: ERASE of a static array, and a fixed string's first contents. */
export function blank<Value>(array: RangedArray<Value>, value = array.empty): void {
  array.elements.fill(value);
}

export function redim<Value>(array: RangedArray<Value>, ...bounds: Bound[]): void {
  erase(array);
  array.dim(...bounds);
}

function rangeOf<Value>({ ranges }: RangedArray<Value>, dimension: number): Range {
  return ranges[cint(dimension) - 1] ?? raise("badSubscript");
}

export function lbound<Value>(array: RangedArray<Value>, dimension = 1): number {
  return rangeOf(array, dimension).lower;
}

export function ubound<Value>(array: RangedArray<Value>, dimension = 1): number {
  return rangeOf(array, dimension).upper;
}

/** LEN of an element whose size is fixed. Its subscripts are worked out and checked all the same. */
export function sizeOf(_element: unknown, size: number): number {
  return size;
}

/** An element passed by reference: an array whose element 0 is that very element. */
export function elementOf<Value>(
  array: RangedArray<Value>,
  ...subscripts: number[]
): RangedArray<Value> {
  const view = new RangedArray(array.empty, [0]);
  view.offset = array.locate(subscripts, subscripts.length);
  view.elements = array.elements;
  return view;
}
