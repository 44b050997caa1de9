import type { Block, Graph, Routes } from "../blocks/graph.ts";
import { copyFor } from "../blocks/regions.ts";
import type { Cut } from "../functions/cut.ts";
import { outline } from "../functions/outline.ts";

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

/** What each device costs a reader, in the order of docs/reading-the-output.md. Only proportions matter. */
export const COST = {
  copiedStatement: 2,
  ending: 5,
  /** A test that is asked again after a loop, to tell why it was left. */
  askingAgain: 8,
  /** A function, beside what its values cost. One that is called once has less to say for itself. */
  sharedFunction: 7,
  function: 9,
  /** Each further call of a function. */
  call: 1,
  label: 14,
  labelledJump: 2,
  /** A selector or a choice, with each of its words, and each store of one. */
  selector: 26,
  choice: 12,
  word: 1,
  store: 0.5,
};

export function labelCost({ labels, farJumps }: Routes): number {
  return labels * COST.label + farJumps.length * COST.labelledJump;
}

/** The repair that makes some functions, and then gives each of `callers` its own call of the first. */
export function cutting(cuts: Cut[], cost: number, callers: readonly Block[] = []): Repair {
  return {
    kind: cuts.map(({ purpose, region }) => `${purpose} ${region.from}`).join(),
    blocks: [...cuts.map(({ region }) => region.blocks), callers],
    cost: cuts.reduce((sum, { price }) => sum + price, cost),
    isSweeping: cuts[0].purpose === "choice",
    apply: (graph, copyOf) => {
      const made = cuts.map(({ region: { blocks, from }, purpose }) =>
        outline(graph, { blocks: blocks.map(copyOf), from }, purpose),
      );
      if (!made.every((each) => each !== undefined)) return undefined;
      copyFor(callers.map(copyOf), [copyOf(cuts[0].region.blocks[0])]);
      return made;
    },
  };
}
