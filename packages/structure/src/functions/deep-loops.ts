import { append, Groups, reach } from "@ungoto/base";
import type { Block } from "../blocks/graph.ts";
import { waysOut } from "../blocks/regions.ts";
import { simplify } from "../blocks/simplify.ts";
import { surveyOf } from "../blocks/survey.ts";
import { outline } from "./outline.ts";
import type { Structuring } from "../structuring.ts";

/** Laying out a nest goes through each block once for every loop around it. */
const DEEPEST_NEST = 24;
const MOST_WAYS_OUT = 8;

/**
 * Makes functions of the inner loops of a very deep nest. A cut along the
 * dominator tree would not do: what follows an inner loop leads back to every loop around it.
 */
export function cutDeepLoops({ graph, graphs }: Structuring): void {
  const { order } = surveyOf(graph);
  if (order.filter(({ latches }) => latches.length > 0).length < DEEPEST_NEST) return;
  const parts = partsOfLoops(order);
  const heights = new Map<Block, number>();
  const nested = new Set([...parts.values()].flat());
  const count = graphs.length;
  for (const [header, own] of parts) {
    const height = own.reduce((most, part) => Math.max(most, heights.get(part) ?? 0), 0) + 1;
    heights.set(header, height);
    // Trying again at every level of a nest that cannot be cut would be quadratic.
    if (!nested.has(header) || height < DEEPEST_NEST || height > 2 * DEEPEST_NEST) continue;
    const region = [...reach([header], (block) => parts.get(block) ?? [])];
    const piece =
      waysOut(region).length <= MOST_WAYS_OUT && outline(graph, { blocks: region }, "piece");
    if (!piece) continue;
    graphs.push(piece);
    parts.delete(header);
    heights.delete(header);
  }
  if (graphs.length > count) simplify(graph);
}

/** By header, inner loops first: the loop's other blocks, with a header standing for its own loop. */
function partsOfLoops(order: Block[]): Map<Block, Block[]> {
  const parts = new Map<Block, Block[]>();
  const loops = new Groups(order.length);
  for (const header of order.toReversed()) {
    const pending = [...header.latches];
    for (const block of pending) {
      const part = order[loops.find(block.rank)];
      if (part === header) continue;
      loops.join(part.rank, header.rank);
      append(parts, header, part);
      for (const from of part.waysIn) pending.push(from);
    }
  }
  return parts;
}
