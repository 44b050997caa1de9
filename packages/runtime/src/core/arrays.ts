import type { Fault } from "./basic-error.ts";
import { raise, refuse } from "./errors.ts";
import { machine } from "./machine.ts";
import { toInteger } from "./whole.ts";

const DEFAULT_BOUND = 10;
/** Far more than any of the machines held, and little enough to allocate at once. */
const MOST_ELEMENTS = 1 << 22;

type Elements<Value> = Record<number, Value>;

/** An array with BASIC's checks. Subscripts run up to and including each bound. */
export class BasicArray<Value> {
  private readonly allocate: (length: number) => Elements<Value>;
  private elements: Elements<Value>;
  /** The length of each dimension, from index 0. Empty until the array is dimensioned. */
  private lengths: number[] = [];
  private base = 0;
  // The usual cases are checked against these alone, which are 0 for an array of another shape.
  private listLength = 0;
  private rows = 0;
  private columns = 0;

  constructor(allocate: (length: number) => Elements<Value>, bounds: number[]) {
    this.allocate = allocate;
    this.elements = bounds.length > 0 ? this.shape(bounds) : allocate(0);
  }

  get(...subscripts: [number, ...number[]]): Value;
  get(first: number, second?: number, ...more: number[]): Value {
    if (second === undefined) {
      if (first >= this.base && first < this.listLength && (first | 0) === first) {
        return this.elements[first | 0];
      }
      return this.getChecked(first);
    }
    const index = this.locate(first, second, ...more);
    return this.elements[index];
  }

  set(first: number, second: number | Value, ...more: (number | Value)[]): void {
    if (more.length > 0) {
      this.setInTable(first, second as number, ...more);
    } else if (first >= this.base && first < this.listLength && (first | 0) === first) {
      this.elements[first | 0] = second as Value;
    } else {
      this.at(first).value = second as Value;
    }
  }

  /** An element, checked now and used later: BASIC checks a target before it works out the value. */
  at(...subscripts: number[]): { value: Value };
  at(first: number, second?: number, ...more: number[]): { value: Value } {
    let index = first | 0;
    if (second !== undefined) index = this.locate(first, second, ...more);
    else if (index !== first || index < this.base || index >= this.listLength)
      index = this.locateChecked([first]);
    return new Element(this.elements, index);
  }

  get bounds(): { lower: number; upper: number }[] {
    return this.lengths.map((length) => ({ lower: this.base, upper: length - 1 }));
  }

  /** DIM, which fails if the array was dimensioned before, by DIM or by use. */
  dim(...bounds: number[]): void {
    if (this.lengths.length > 0) this.reject("dimensionedTwice");
    this.elements = this.shape(bounds);
  }

  /** ERASE: back to not being dimensioned. */
  erase(): void {
    if (this.lengths.length === 0) raise("illegalArgument");
    this.lengths = [];
    this.listLength = this.rows = this.columns = 0;
    this.elements = this.allocate(0);
  }

  /** Fills the array in row order from index 0. */
  filled(values: readonly Value[]): this {
    if (this.lengths.length === 0) this.dim(DEFAULT_BOUND);
    values.forEach((value, index) => (this.elements[index] = value));
    return this;
  }

  private shape(bounds: number[]): Elements<Value> {
    const lengths = this.toWholes(bounds).map((bound) => bound + 1);
    const base = machine.session.arrayBase;
    if (lengths.some((length) => length <= base)) this.reject("badSubscript", bounds);
    const count = lengths.reduce((product, length) => product * length);
    if (count > (machine.dialect?.mostElements ?? MOST_ELEMENTS)) refuse("outOfMemory", count);
    this.lengths = lengths;
    this.base = base;
    if (lengths.length === 1) this.listLength = count;
    if (lengths.length === 2) [this.rows, this.columns] = lengths;
    return this.allocate(count);
  }

  private getChecked(subscript: number): Value {
    const index = this.locateChecked([subscript]);
    return this.elements[index];
  }

  private setInTable(row: number, column: number, ...rest: (number | Value)[]): void {
    const index =
      rest.length === 1
        ? this.locate(row, column)
        : this.locateChecked([row, column, ...(rest.slice(0, -1) as number[])]);
    this.elements[index] = rest[rest.length - 1] as Value;
  }

  /** Like `locateChecked`, it may replace `elements`, so that must be read afterwards. */
  private locate(row: number, column: number, ...more: number[]): number {
    const { base, rows, columns } = this;
    const inside = row >= base && row < rows && column >= base && column < columns;
    return inside && more.length === 0 && (row | 0) === row && (column | 0) === column
      ? (row | 0) * columns + (column | 0)
      : this.locateChecked([row, column, ...more]);
  }

  private locateChecked(subscripts: number[]): number {
    const wholes = this.toWholes(subscripts);
    if (this.lengths.length === 0) this.dim(...wholes.map(() => DEFAULT_BOUND));
    const { lengths, base } = this;
    if (wholes.length !== lengths.length) this.reject("badSubscript", wholes);
    return wholes.reduce((index, whole, dimension) => {
      if (whole < base || whole >= lengths[dimension]) this.reject("badSubscript", wholes);
      return index * lengths[dimension] + whole;
    }, 0);
  }

  private toWholes(subscripts: number[]): number[] {
    return subscripts.map((subscript) => {
      const whole = toInteger(subscript);
      return whole < 0 ? this.reject("illegalArgument", subscripts) : whole;
    });
  }

  private reject(fault: Fault, subscripts?: number[]): never {
    raise(fault, { subscripts, bounds: this.bounds });
  }
}

class Element<Value> {
  private readonly elements: Elements<Value>;
  private readonly index: number;

  constructor(elements: Elements<Value>, index: number) {
    this.elements = elements;
    this.index = index;
  }

  get value(): Value {
    return this.elements[this.index];
  }

  set value(value: Value) {
    this.elements[this.index] = value;
  }
}

export function optionBase(base: number): void {
  machine.session.arrayBase = base;
}

export type NumberArray = BasicArray<number>;
export type StringArray = BasicArray<string>;

/** With no bounds it is not dimensioned yet, and gets 0 to 10 in each dimension on first use. */
export function numberArray(...bounds: number[]): NumberArray {
  return new BasicArray((length) => new Float64Array(length), bounds);
}

export function stringArray(...bounds: number[]): StringArray {
  return arrayOf("", bounds);
}

/** An array of any other type, whose elements start as `empty`. */
export function arrayOf<Value>(empty: Value, bounds: number[]): BasicArray<Value> {
  return new BasicArray((length) => new Array<Value>(length).fill(empty), bounds);
}
