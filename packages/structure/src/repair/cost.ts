import type { Block, Graph, Routes } from "../blocks/graph.ts";

/** One way of changing a graph that may make a label needless. */
export interface Repair {
  /** Several jumps often suggest one repair. These two tell it from any other of the same graph. */
  kind: string;
  blocks: (readonly Block[])[];
  cost: number;
  /** It often mends other jumps too, so it is tried even after a cheaper repair has worked. */
  isSweeping: boolean;
  /** Works on a copy of the graph, and gives the functions that it made; nothing if it cannot. */
  apply(graph: Graph, copyOf: (original: Block) => Block): Graph[] | undefined;
}

/** What each device costs a reader. Only the proportions matter. */
export const COST = {
  copiedStatement: 2,
  function: 6,
  /** Each further call of a function, and of one whose answer has to be tested. */
  call: 1,
  testedCall: 3.5,
  /** A function's yes-or-no result. */
  answer: 2.5,
  /** A flag or selector. */
  controlVariable: 17,
  /** Setting a flag or selector. */
  store: 0.75,
  label: 14,
  labelledJump: 2,
};

export function labelCost({ labels, farJumps }: Routes): number {
  return labels * COST.label + farJumps.length * COST.labelledJump;
}

/** The longer a function, the harder it is to see what its yes or no means. */
export function functionCost(waysOut: number, statements: number): number {
  if (waysOut < 2) return COST.function + statements / 100;
  return COST.function + COST.answer + Math.min(statements / 8, COST.function);
}
