import type { Graph } from "../blocks/block.ts";
import { copyBlocks } from "../blocks/block.ts";
import { simplify } from "../blocks/simplify.ts";
import { dominatorsOf } from "../render/layout.ts";
import { render, type FarJump, type Rendering } from "../render/render.ts";
import { repairsFor } from "./repairs.ts";
import { isReducible } from "./single-entry-loops.ts";
import { labelCost, type Repair } from "./cost.ts";
import type { Structuring } from "../structuring.ts";

/** How often jumps that had no repair are tried again, now that others have changed the graph. */
const RETRIES = 2;
/** One function that is still this large would use up the whole budget. */
const MOST_BLOCKS = 1200;

interface Trial {
  graph: Graph;
  rendering: Rendering;
  outlined: Graph[];
  /** Of the labels left, those in new functions included, and of the repair itself. */
  cost: number;
  /** Of the repair alone. */
  price: number;
}

/** Tries the ways of doing without each label, and keeps those that a reader would find cheaper. */
export function removeLabels(structuring: Structuring): void {
  const { graph, graphs, headTests } = structuring;
  let rendering = render(graph, headTests);
  if (rendering.layout.dominators.order.length > MOST_BLOCKS) return;

  /** What each repair of the graph as it stands came to; nothing, if it was no gain. */
  const tried = new Map<string, Trial | undefined>();

  function attempt(repair: Repair): Trial | undefined {
    const blocks = rendering.layout.dominators.order;
    structuring.budget -= blocks.length;
    const copyOf = copyBlocks(blocks);
    const trial = { ...graph, entry: copyOf(graph.entry) };
    const made = repair.apply(trial, copyOf);
    if (!made) return undefined;
    for (const each of [trial, ...made]) simplify(each);
    const dominators = dominatorsOf(trial);
    if (!isReducible(dominators)) return undefined;
    const result = render(trial, headTests, dominators);
    // Laying out a deep nest goes through each block once for every loop around it.
    for (const { members } of result.layout.loops.values()) structuring.budget -= members.size >> 3;
    let cost = repair.cost + labelCost(result);
    for (const each of made) {
      if (cost < labelCost(rendering)) cost += labelCost(render(each, headTests));
    }
    if (cost >= labelCost(rendering)) return undefined;
    return { graph: trial, rendering: result, outlined: made, cost, price: repair.cost };
  }

  function bestRepair(jump: FarJump): Trial | undefined {
    let best: Trial | undefined;
    // Finding the repairs is itself a look at the blocks.
    structuring.budget -= rendering.layout.dominators.order.length;
    for (const repair of repairsFor(jump, rendering)) {
      const limit = best?.cost ?? labelCost(rendering);
      // Repairs come cheapest first, and once one works only a selector is likely to do better.
      if (repair.cost >= limit || (best && !repair.isSweeping && repair.cost > best.price + 4))
        continue;
      if (!tried.has(repair.key)) tried.set(repair.key, attempt(repair));
      const trial = tried.get(repair.key);
      if (trial && trial.cost < limit) best = trial;
    }
    return best;
  }

  // The best repair is taken first. What each jump's saved when last tried ranks it till retried.
  const savings = new Map<string, number>();
  let fresh = new Map<string, Trial | undefined>();
  for (let retries = RETRIES; structuring.budget > 0;) {
    const savingOf = (jump: FarJump): number => savings.get(keyOf(jump)) ?? Infinity;
    const hopeful = rendering.farJumps.filter((far) => savingOf(far) > 0);
    if (hopeful.length === 0) {
      if (retries-- === 0) break;
      for (const key of savings.keys()) if (!fresh.has(key)) savings.delete(key);
      continue;
    }
    const jump = hopeful.reduce((best, far) => (savingOf(far) > savingOf(best) ? far : best));
    const key = keyOf(jump);
    const trial = fresh.get(key);
    if (trial) {
      graph.entry = trial.graph.entry;
      rendering = trial.rendering;
      graphs.push(...trial.outlined);
      fresh = new Map();
      tried.clear();
    } else {
      const best = bestRepair(jump);
      fresh.set(key, best);
      savings.set(key, best ? labelCost(rendering) - best.cost : 0);
    }
  }
}

/** Jumps to one place past the same obstacle have the same repairs. */
function keyOf({ to, blockers, loops }: FarJump): string {
  return [to, blockers[0], loops[0]].map((block) => block?.origin.index).join();
}
