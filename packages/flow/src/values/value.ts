import type { Machine, Variable } from "@ungoto/lower/ir";
import type { ValueType } from "@ungoto/syntax";
import { ANY_NUMBER, EITHER, ZERO, between, includesNumbers, joinNumbers } from "./numbers.ts";
import { MOST_MEMBERS, meetNumbers, oneOf, type Numbers } from "./numbers.ts";

/** The strings that something can be. */
export interface Strings {
  kind: "string";
  length: Numbers;
  /** All of them, when they are few. */
  members: readonly string[] | undefined;
}

/** What a variable, an element or an expression can be. A double or an object is any number. */
export type Value = Numbers | Strings;

/** The states that an array can be in. */
export interface Arrays {
  kind: "array";
  elements: Value;
  /** The highest subscripts that a DIM can have given it, if one can have run. */
  bounds: readonly Numbers[] | "unknown" | undefined;
  /** Whether it can be without a DIM, so that using it gives it the default size. */
  bare: boolean;
}

export type Contents = Value | Arrays;

export function ofLength(length: Numbers): Strings {
  return { kind: "string", length, members: length.max === 0 ? [""] : undefined };
}

/** `texts` must not be empty. */
export function oneOfTexts(texts: readonly string[]): Strings {
  const members = texts.length === 1 ? texts : [...new Set(texts)];
  const length = oneOf(members.map((member) => member.length));
  return { kind: "string", length, members: members.length <= MOST_MEMBERS ? members : undefined };
}

export const ANY_STRING = ofLength(between(0, Infinity, 1));
const EMPTY_STRING = oneOfTexts([""]);

export function numbersIn(contents: Contents): Numbers {
  return contents.kind === "number" ? contents : ANY_NUMBER;
}

export function stringsIn(contents: Contents): Strings {
  return contents.kind === "string" ? contents : ANY_STRING;
}

export function anyValue(type: ValueType, { stringLimit }: Machine): Value {
  if (type === "string") return ofLength(between(0, stringLimit, 1));
  return type === "boolean" ? EITHER : ANY_NUMBER;
}

export function powerOnValue(type: ValueType): Value {
  if (type === "string") return EMPTY_STRING;
  return type === "number" || type === "boolean" ? ZERO : ANY_NUMBER;
}

export function freshArray(type: ValueType): Arrays {
  return { kind: "array", elements: powerOnValue(type), bounds: undefined, bare: true };
}

export function unknownContents(variable: Variable, machine: Machine): Contents {
  const { type, isArray, isInteger } = variable;
  // Only modern code, whose subscripts must be whole, has much to gain from knowing this.
  const isWhole = isInteger && machine.isModern;
  const elements = isWhole ? between(-Infinity, Infinity, 1) : anyValue(type, machine);
  return isArray ? { kind: "array", elements, bounds: "unknown", bare: true } : elements;
}

/** The array once a value has been stored in one of its elements. */
export function withElement(array: Arrays, value: Value): Arrays {
  const elements = join(array.elements, value);
  return elements === array.elements ? array : { ...array, elements };
}

export function includes(outer: Contents, inner: Contents): boolean {
  return join(outer, inner) === outer;
}

/** All that either can be. It is `first` itself if `second` adds nothing. */
export function join<Kind extends Contents>(first: Kind, second: Kind): Kind;
export function join(first: Contents, second: Contents): Contents {
  if (first === second) return first;
  if (first.kind === "number") return joinNumbers(first, numbersIn(second));
  if (first.kind === "string") return joinStrings(first, stringsIn(second));
  return joinArrays(first, second as Arrays);
}

function joinStrings(first: Strings, second: Strings): Strings {
  const { members } = first;
  if (members && second.members) {
    const isNew = second.members.some((member) => !members.includes(member));
    return isNew ? oneOfTexts([...members, ...second.members]) : first;
  }
  if (!members && includesNumbers(first.length, second.length)) return first;
  return ofLength(joinNumbers(first.length, second.length));
}

function joinArrays(first: Arrays, second: Arrays): Arrays {
  const elements = join(first.elements, second.elements);
  const bounds = joinBounds(first.bounds, second.bounds);
  const bare = first.bare || second.bare;
  const isSame = elements === first.elements && bounds === first.bounds && bare === first.bare;
  return isSame ? first : { kind: "array", elements, bounds, bare };
}

function joinBounds(first: Arrays["bounds"], second: Arrays["bounds"]): Arrays["bounds"] {
  if (!first || !second || first === second) return first ?? second;
  if (first === "unknown" || second === "unknown" || first.length !== second.length) {
    return "unknown";
  }
  const joined = first.map((bound, index) => joinNumbers(bound, second[index]));
  return joined.every((bound, index) => bound === first[index]) ? first : joined;
}

/** What is in both, or undefined if nothing is. */
export function meet(first: Value, second: Value): Value | undefined {
  if (first.kind === "number") return meetNumbers(first, numbersIn(second));
  const other = stringsIn(second);
  const length = meetNumbers(first.length, other.length);
  if (!length) return undefined;
  if (includes(other, first)) return first;
  const common = (first.members ?? other.members)?.filter(
    (member) =>
      includesNumbers(length, oneOf([member.length])) && other.members?.includes(member) !== false,
  );
  if (!common) return ofLength(length);
  return common.length > 0 ? oneOfTexts(common) : undefined;
}
