// What instrumented code reports to, and how to read its reports. A plan is plain data.
import type { Comparison } from "@ungoto/lower/ir";

/** The global through which instrumented code reports. No variable of a listing gets this name. */
export const PROBE = "$probe";

/** What instrumented code calls. Numbers are indexes into the plan's lists. */
export interface Probe {
  /** A statement is about to run. */
  reach(statement: number): void;
  /** Makes one of the plan's comparisons. */
  compare(comparison: number, left: number | string, right: number | string): boolean;
  /** Control is leaving the line that was asked about. */
  leave(): void;
  /** Notes one subscript of a store that is to come, and gives it back. */
  subscript(store: number, value: number): number;
  /** Whether subscripts are noted for the store, and gives the one at a position. */
  isLocated(store: number): boolean;
  noted(store: number, position: number): number;
  /** Gives the value back. */
  store<Value>(store: number, value: Value): Value;
  /** A whole array or, with no argument, every variable has its power-on value again. */
  erase(variable?: number): void;
  /** Notes RND's argument, and gives it back. */
  argument(value: number): number;
  /** Takes what the machine's own RND gave, and gives the shared draw in its place. */
  draw(own: number, countsUpTo: boolean): number;
  /** One of the plan's `needs` has been met. */
  prepared(need: number): void;
  /** Whether the set-up ends here, which it does only once. If `forced`, needs do not count. */
  endsSetUp(forced: boolean): boolean;
  /** The subroutine is about to be called, or is done with. */
  startTrial(): void;
  endTrial(): void;
  isTrying(): boolean;
}

export interface PlannedStatement {
  line: number;
  /** Its place in its line, from 0. */
  ordinal: number;
  /** Where it stands in its file, which retyping for another machine does not change. */
  place: string;
  text: string;
  /** From its start to the end of its line. */
  rest: string;
  /** It is an INPUT, so what it prints is a prompt and an echo. */
  asks: boolean;
}

export interface PlannedStore {
  statement: number;
  variable: number;
  /** How many subscripts it has. */
  rank: number;
  /** The listing's name for it, where a plain variable is converted as an element. */
  alias?: string;
}

/** A variable, one element, or with no `subscripts` all of an array. */
export interface Watch {
  /** As it was asked for. */
  label: string;
  /** More than one if several procedures use the name. The first is the main program's, if it has one. */
  variables: number[];
  subscripts?: number[];
}

export interface Plan {
  statements: PlannedStatement[];
  variables: { name: string; isString: boolean; isDouble: boolean }[];
  stores: PlannedStore[];
  watches: Watch[];
  comparisons: Comparison[];
  /** How many arrays and functions the set-up must have made before a subroutine is tried. */
  needs: number;
  toWhole: "floor" | "round";
  /** Whole numbers up to this size are exact. */
  exactLimit: number;
  /** The Unicode character for each byte. */
  glyphs: string[];
}
