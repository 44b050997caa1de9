import { reach, type Dominators } from "@ungoto/base";
import { copyBlocks, isBareStop, redirect, type Block, type Graph } from "../blocks/block.ts";

export function subtreeOf(root: Block, dominators: Dominators<Block>): Set<Block> {
  return reach([root], (block) => dominators.children(block).filter((next) => !isBareStop(next)));
}

export function waysIn(block: Block, dominators: Dominators<Block>): Block[] {
  return dominators.predecessors(block).filter((from) => !dominators.dominates(block, from));
}

export function closesOwnLoops(region: Set<Block>): boolean {
  const heads = new Set([...region].map((block) => block.heads));
  return [...region].every(({ items }) => !items[0]?.advances || heads.has(items[0].advances));
}

export function copyFor(sources: Block[], root: Block, region: Block[]): Graph[] {
  for (const source of sources) redirect(source, root, copyBlocks(region)(root));
  return [];
}

export function withoutWhatFollows(region: Set<Block>, entry: Block, stops: Block[]): Set<Block> {
  const isInside = (block: Block): boolean => region.has(block) && block !== entry;
  const later = reach(stops.filter(isInside), ({ next }) => next.filter(isInside));
  return new Set([...region].filter((block) => !later.has(block)));
}
