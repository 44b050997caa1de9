import type { Graph } from "../blocks/block.ts";
import { blocksOf, copyBlocks } from "../blocks/block.ts";
import { simplify } from "../blocks/simplify.ts";
import type { HeadTests } from "../render/layout.ts";
import { render, type FarJump, type Rendering } from "../render/render.ts";
import { repairsFor } from "./repairs.ts";
import { isReducible } from "./single-entry-loops.ts";
import { COST, labelCost } from "./cost.ts";

/** How many more blocks may be written on trial. When it runs out, labels stay. */
export interface Budget {
  blocks: number;
}

interface Trial {
  graph: Graph;
  rendering: Rendering;
  outlined: Graph[];
  /** Of the labels left, those in new functions included, and of the repair itself. */
  cost: number;
}

/**
 * Tries the ways of doing without each label, and keeps those that a reader would find cheaper.
 * Changes the graph in place, and gives the passages that it made functions.
 */
export function removeLabels(graph: Graph, headTests: HeadTests, budget: Budget): Graph[] {
  const outlined: Graph[] = [];
  let rendering = render(graph, headTests);
  const keyOf = ({ from, to }: FarJump): string => `${from.exit.origin.index} ${to.origin.index}`;

  function bestRepair(jump: FarJump): Trial | undefined {
    const blocks = blocksOf(graph);
    let best: Trial | undefined;
    for (const repair of repairsFor(jump, rendering)) {
      const limit = best?.cost ?? labelCost(rendering);
      if (repair.cost >= limit) continue;
      budget.blocks -= blocks.size;
      const copyOf = copyBlocks(blocks);
      const trial = { ...graph, entry: copyOf(graph.entry) };
      const made = repair.apply(trial, copyOf);
      if (!made) continue;
      for (const each of [trial, ...made]) simplify(each);
      if (repair.canTangle && !isReducible(trial)) continue;
      const result = render(trial, headTests);
      const inner = made.reduce((sum, each) => sum + labelCost(render(each, headTests)), 0);
      const cost = repair.cost + labelCost(result) + inner * COST.stillToRepair;
      if (cost < limit) best = { graph: trial, rendering: result, outlined: made, cost };
    }
    return best;
  }

  for (let round = 0, improved = true; improved && round < 3; round++) {
    improved = false;
    const tried = new Set<string>();
    while (budget.blocks > 0) {
      const jump = rendering.farJumps.find((far) => !tried.has(keyOf(far)));
      if (!jump) break;
      tried.add(keyOf(jump));
      const best = bestRepair(jump);
      if (!best) continue;
      graph.entry = best.graph.entry;
      rendering = best.rendering;
      outlined.push(...best.outlined);
      improved = true;
    }
  }
  return outlined;
}
