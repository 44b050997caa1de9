import type { Expression, Loop, Program } from "@ungoto/lower/ir";
import type { Block, Graph } from "./blocks/graph.ts";

/** For each FOR that has one, a test that may stand before every pass. */
export type HeadTests = ReadonlyMap<Loop, Expression>;

/** What a pass over blocks is given. It changes `graph` in place. */
export interface Structuring {
  program: Program;
  /** The function in hand. */
  graph: Graph;
  /** New functions. One that a pass adds here goes through all the passes in its turn. */
  graphs: Graph[];
  headTests: HeadTests;
  /** No function is cut merely for being long, unless it is vast. */
  keepsWhole: boolean;
  /** How many more blocks may be written on trial. When it runs out, labels stay. */
  budget: number;
  /** The heads of the dispatch loops that have not been reported yet. */
  dispatchers: Block[];
}
