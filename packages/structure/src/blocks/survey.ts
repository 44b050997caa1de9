import { Dominators } from "@ungoto/base";
import { inListingOrder, NONE, plus } from "./block.ts";
import type { Block, Graph, Survey } from "./graph.ts";
import { inFlowOrder } from "./regions.ts";

export function surveyOf(graph: Graph): Survey {
  return graph.survey ?? survey(graph);
}

/**
 * Finds afresh each block's rank, ways in and dominator. Where each loop has one entry, a jump back
 * changes no dominator, so one pass forward is enough. Elsewhere, `allowForTangles` must follow.
 */
export function survey(graph: Graph): Survey {
  const order = inFlowOrder(graph.entry, laterFirst);
  order.forEach(startAfresh);
  order.forEach(linkOn);
  numberTree(order);
  graph.routes = undefined;
  return (graph.survey = { order, isReducible: order.every(dominatesLatches) });
}

function startAfresh(block: Block, rank: number): void {
  block.rank = rank;
  block.waysIn = block.latches = block.merges = NONE;
  block.loop = block.label = undefined;
  block.isPlaced = false;
}

function linkOn(block: Block): void {
  const { waysIn, next, rank } = block;
  block.parent = rank === 0 ? block : commonDominator(waysIn[waysIn.length - 1], waysIn);
  for (let at = 0; at < next.length; at++) {
    const to = next[at];
    if (to.rank > rank) to.waysIn = plus(to.waysIn, block);
    else to.latches = plus(to.latches, block);
  }
}

/** Makes the surveyed dominators true of a graph with loops of several entries. */
export function allowForTangles(graph: Graph): void {
  const { order, isReducible } = surveyOf(graph);
  if (isReducible) return;
  const dominators = new Dominators(graph.entry, ({ next }) => next);
  for (const block of order) block.parent = dominators.parent(block);
  numberTree(order);
}

/** Whether every path to `block` passes `gate`, or it is `gate`. */
export function dominates(gate: Block, block: Block): boolean {
  return block.start >= gate.start && block.start < gate.start + gate.size;
}

/** The nearest block that dominates them all. */
export function commonDominator(first: Block, others: readonly Block[]): Block {
  let common = first;
  for (let at = others.length - 1; at >= 0; at--) {
    for (let other = others[at]; other !== common;) {
      if (other.rank > common.rank) other = other.parent;
      else common = common.parent;
    }
  }
  return common;
}

/** Searching the later lines first leaves the earlier ones first in reverse postorder. */
function laterFirst({ next }: Block): readonly Block[] {
  if (next.length > 2) return [...new Set(next)].sort((a, b) => inListingOrder(b, a));
  return next.length < 2 || inListingOrder(next[0], next[1]) >= 0 ? next : [next[1], next[0]];
}

function numberTree(order: Block[]): void {
  const below = order.slice(1);
  order.forEach((block) => {
    block.children = NONE;
    block.size = 1;
    block.start = 0;
  });
  below.toReversed().forEach((block) => {
    block.start = block.parent.size;
    block.parent.size += block.size;
  });
  below.forEach((block) => {
    block.start += block.parent.start;
    block.parent.children = plus(block.parent.children, block);
  });
}

function dominatesLatches(header: Block): boolean {
  return header.latches.length === 0 || header.latches.every((latch) => dominates(header, latch));
}
