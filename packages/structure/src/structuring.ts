import type { Expression, Loop, Program } from "@ungoto/lower/ir";
import type { Block, Graph } from "./blocks/graph.ts";
import type { Traffic } from "./functions/traffic.ts";

/** For each FOR that has one, a test that may stand before every pass. */
export type HeadTests = ReadonlyMap<Loop, Expression>;

/** First and last line. */
export type LineRange = readonly [number, number];

/** The passages that the user wants as functions, and those in which none is to start. */
export interface Wishes {
  functions: readonly LineRange[];
  inline: readonly LineRange[];
}

/** What a pass over blocks is given. It changes `graph` in place. */
export interface Structuring {
  program: Program;
  /** The function in hand. */
  graph: Graph;
  /** New functions. One that a pass adds here goes through all the passes in its turn. */
  graphs: Graph[];
  headTests: HeadTests;
  traffic: Traffic;
  wishes: Wishes;
  /** The listing has procedures, so its author has chosen the functions. */
  keepsWhole: boolean;
  /** How many more blocks may be written on trial. When it runs out, labels stay. */
  budget: number;
  /** The heads of the dispatch loops that have not been reported yet. */
  dispatchers: Block[];
}
