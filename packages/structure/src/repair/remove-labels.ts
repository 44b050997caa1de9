import type { Block, FarJump, Graph } from "../blocks/graph.ts";
import { copyBlocks } from "../blocks/regions.ts";
import { simplify } from "../blocks/simplify.ts";
import { surveyOf } from "../blocks/survey.ts";
import { blockersOf, routesOf } from "../render/routes.ts";
import type { Structuring } from "../structuring.ts";
import { askingAgain } from "./asking-again.ts";
import { choosing } from "./choosing.ts";
import { labelCost, type Repair } from "./cost.ts";
import { enclosing } from "./enclosing.ts";
import { isCallBound } from "../functions/outline.ts";
import { selecting } from "./selecting.ts";
import { ending, sharing, skipping } from "./sharing.ts";

/** How often jumps that had no repair are tried again, now that others have changed the graph. */
const RETRIES = 2;
/** One function that is still this large would use up the whole budget. */
const MOST_BLOCKS = 1200;

/** A repair that has been made on a copy of the graph, and is a gain. */
interface Trial {
  repair: Repair;
  graph: Graph;
  outlined: Graph[];
  /** Of the labels left, those in new functions included, and of the repair itself. */
  cost: number;
}

/** What each repair of the graph as it stands came to; nothing, if it was no gain. */
type Tried = Map<string, Trial | undefined>;

/** Tries the ways of doing without each label, and keeps those that a reader would find cheaper. */
export function removeLabels(structuring: Structuring): void {
  const { graph, graphs, headTests } = structuring;
  let routes = routesOf(graph, headTests);
  if (routes.labels === 0 || surveyOf(graph).order.length > MOST_BLOCKS) return;

  // The best repair is taken first. What each jump's saved when last tried ranks it till retried.
  const savings = new Map<string, number>();
  const fresh: Tried = new Map();
  const tried: Tried = new Map();
  let keys = routes.farJumps.map(keyOf);
  for (let retries = RETRIES; structuring.budget > 0;) {
    const hopes = keys.map((key) => savings.get(key) ?? Infinity);
    const hope = hopes.reduce((most, each) => Math.max(most, each), 0);
    if (hope === 0) {
      if (retries-- === 0) break;
      for (const key of savings.keys()) if (!fresh.has(key)) savings.delete(key);
      continue;
    }
    const at = hopes.indexOf(hope);
    const trial = fresh.get(keys[at]);
    if (trial) {
      Object.assign(graph, trial.graph);
      graphs.push(...trial.outlined);
      routes = routesOf(graph, headTests);
      keys = routes.farJumps.map(keyOf);
      fresh.clear();
      tried.clear();
    } else {
      const best = bestRepair(routes.farJumps[at], structuring, tried);
      fresh.set(keys[at], best);
      savings.set(keys[at], best ? labelCost(routes) - best.cost : 0);
    }
  }
}

/** Jumps to one place past the same obstacle have the same repairs. */
function keyOf(jump: FarJump): string {
  const { to, context } = jump;
  return `${to.origin.index} ${blockersOf(jump).at(0)?.origin.index} ${context.loop?.header.origin.index}`;
}

function bestRepair(jump: FarJump, structuring: Structuring, tried: Tried): Trial | undefined {
  const { graph, headTests } = structuring;
  const routes = routesOf(graph, headTests);
  let best: Trial | undefined;
  // Finding the repairs is itself a look at the blocks.
  structuring.budget -= surveyOf(graph).order.length;
  for (const repair of repairsFor(jump, routes.farJumps, structuring)) {
    const limit = best?.cost ?? labelCost(routes);
    if (repair.cost >= limit) break;
    // Repairs come cheapest first, and once one works only a selector is likely to do better.
    if (best && !repair.isSweeping && repair.cost > best.repair.cost + 4) continue;
    const parts = repair.blocks.map((blocks) => blocks.map(({ rank }) => rank).join());
    const key = `${repair.kind} ${parts.join(" ")}`;
    if (!tried.has(key)) tried.set(key, attempt(repair, structuring, labelCost(routes)));
    const trial = tried.get(key);
    if (trial && trial.cost < limit) best = trial;
  }
  return best;
}

/** The repairs worth trying for one labelled jump, cheapest first. */
function repairsFor(jump: FarJump, farJumps: FarJump[], structuring: Structuring): Repair[] {
  const { to } = jump;
  const farSources = farJumps.filter((far) => far.to === to).map(({ from }) => from);
  return sharing(to, structuring, farSources)
    .concat(
      ...[...new Set([to, ...blockersOf(jump)])].map((block) => sharing(block, structuring)),
      skipping(to, farSources),
      ending(jump, structuring),
      askingAgain(jump, structuring),
      choosing(jump, structuring),
      enclosing(jump, farSources, structuring),
      selecting(jump, farJumps),
    )
    .sort((first, second) => first.cost - second.cost);
}

function attempt(repair: Repair, structuring: Structuring, limit: number): Trial | undefined {
  const { graph: original, headTests } = structuring;
  const copies = copyBlocks(surveyOf(original).order);
  structuring.budget -= copies.length;
  const graph = { routine: original.routine, entry: copies[0], isCallBound: isCallBound(original) };
  const outlined = repair.apply(graph, ({ rank }: Block) => copies[rank]);
  if (!outlined) return undefined;
  simplify(graph);
  const { order, isReducible } = surveyOf(graph);
  if (!isReducible) return undefined;
  let cost = repair.cost + labelCost(routesOf(graph, headTests));
  // Laying out a deep nest goes through each block once for every loop around it.
  structuring.budget -= order.reduce(
    (sum, { loop }) => sum + (loop ? loop.members.length >> 3 : 0),
    0,
  );
  for (const each of outlined) {
    if (cost >= limit) break;
    simplify(each);
    cost += labelCost(routesOf(each, headTests));
  }
  return cost < limit ? { repair, graph, outlined, cost } : undefined;
}
