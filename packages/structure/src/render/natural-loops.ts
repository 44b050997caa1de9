import { reach, type Dominators } from "@ungoto/base";
import type { Block } from "../blocks/block.ts";

export interface NaturalLoop {
  header: Block;
  /** The blocks that jump back to the header. */
  latches: Block[];
  members: Set<Block>;
}

/** The loops of a graph in which each has one entry, outer ones first. */
export function findLoops(dominators: Dominators<Block>): Map<Block, NaturalLoop> {
  const loops = new Map<Block, NaturalLoop>();
  for (const header of dominators.order) {
    const latches = dominators.predecessors(header).filter((b) => dominators.dominates(header, b));
    if (latches.length === 0) continue;
    const members = reach([header, ...latches], (block) =>
      block === header ? [] : dominators.predecessors(block),
    );
    loops.set(header, { header, latches, members });
  }
  return loops;
}
