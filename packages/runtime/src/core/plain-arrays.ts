import { arrayOf } from "./arrays.ts";
import { refuse } from "./errors.ts";

/** An array of `Value`s, with a level of nesting for each size. */
export type Nested<Value, Sizes> = Sizes extends [unknown, ...infer Inner]
  ? Nested<Value, Inner>[]
  : Value;

/** A size that was typed in must not take all of the computer's memory. */
const MOST_ELEMENTS = 1 << 24;

function checked(lengths: number[]): number[] {
  const count = lengths.reduce((product, length) => product * Math.max(length, 1), 1);
  return count > MOST_ELEMENTS ? refuse("outOfMemory", count) : lengths;
}

export function filled<Made>(value: unknown, [length, ...inner]: number[]): Made {
  return Array.from({ length }, () => (inner.length > 0 ? filled(value, inner) : value)) as Made;
}

/** A plain array of zeros. `zeros(3, 4)` has three rows of four. */
export function zeros<Lengths extends number[]>(...lengths: Lengths): Nested<number, Lengths> {
  return filled(0, checked(lengths));
}

/** The same, of empty strings. */
export function blanks<Lengths extends number[]>(...lengths: Lengths): Nested<string, Lengths> {
  return filled("", checked(lengths));
}

function lengthsFor(bounds: number[]): number[] {
  return arrayOf(0, bounds).bounds.map(({ upper }) => upper + 1);
}

/** Zeros up to and including these indexes, which are checked as DIM checks them. */
export function zerosUpTo<Bounds extends number[]>(...bounds: Bounds): Nested<number, Bounds> {
  return filled(0, lengthsFor(bounds));
}

export function blanksUpTo<Bounds extends number[]>(...bounds: Bounds): Nested<string, Bounds> {
  return filled("", lengthsFor(bounds));
}
