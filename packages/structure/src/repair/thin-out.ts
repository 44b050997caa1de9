import { isBareStop, totalWeight } from "../blocks/block.ts";
import type { Block, FarJump, Graph } from "../blocks/graph.ts";
import { closesOwnLoops, copyFor, subtreeOf, waysOut } from "../blocks/regions.ts";
import { simplify } from "../blocks/simplify.ts";
import { surveyOf } from "../blocks/survey.ts";
import { blockersOf, routesOf } from "../render/routes.ts";
import type { Structuring } from "../structuring.ts";
import { outline } from "../functions/outline.ts";
import { cutOf } from "../functions/cut.ts";
import { regionOf } from "../functions/region.ts";

/** Blocks times labels: beyond this, trying each repair in turn takes too long. */
const MOST_WORK = 4000;
const MOST_ROUNDS = 12;
/** Sizes are in statements. */
const SHORT_COPY = 2;
const LARGE_BRANCH = 100;
/** In blocks. No trial can be afforded in a function this large. */
const VAST = 600;

/** In a large function with many labels, makes without trial the repairs that nearly always pay. */
export function thinOut(structuring: Structuring): void {
  const { graph, graphs, headTests } = structuring;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { labels, farJumps } = routesOf(graph, headTests);
    if (surveyOf(graph).order.length * labels <= MOST_WORK) break;
    if (!shareEndings(farJumps, structuring) && !cutBranches(graph, graphs)) break;
    simplify(graph);
  }
}

/** A passage that labelled jumps lead to, and that has one way on, is copied or called instead. */
function shareEndings(farJumps: FarJump[], structuring: Structuring): boolean {
  const { graph, graphs: made } = structuring;
  const { order } = surveyOf(graph);
  const targets = new Set(farJumps.flatMap((far) => [far.to, ...blockersOf(far)]));
  const limit = totalWeight(order) / 2;
  const touched = new Set<Block>();
  for (const root of order.filter((block) => targets.has(block)).reverse()) {
    const sources = root.waysIn;
    if (isBareStop(root) || root.loop || sources.length < 2) continue;
    const region = subtreeOf(root);
    // What is known of a region is stale once a block in it, or one that it leads to, has changed.
    if (region.some((block) => touched.has(block))) continue;
    const weight = totalWeight(region);
    const ways = waysOut(region);
    if (ways.length > 1 || weight > limit || !closesOwnLoops(region)) continue;
    // Where everything meets, a call or a copy would only be repeated at each of the jumps.
    if (ways.length === 1 && ways[0].loop && sources.length > 2 && !targets.has(ways[0])) continue;
    const isCopied = weight <= SHORT_COPY && (weight === 1 || sources.length <= 3);
    const cut = isCopied ? undefined : cutOf(regionOf(region), structuring);
    const outlined = cut && outline(graph, cut.region, cut.purpose);
    if (outlined) made.push(outlined);
    if (!outlined && !isCopied) continue;
    copyFor(sources, outlined ? [root] : region);
    for (const block of [...region, ...sources]) touched.add(block);
  }
  return touched.size > 0;
}

/** In a vast function, a large branch with one way on is cut off, so that each can be repaired. */
function cutBranches(graph: Graph, made: Graph[]): boolean {
  if (surveyOf(graph).order.length < VAST) return false;
  const count = made.length;
  const limit = totalWeight(surveyOf(graph).order) / 2;
  const pending = [...graph.entry.children];
  for (const root of pending) {
    const region = subtreeOf(root);
    const weight = totalWeight(region);
    if (weight < LARGE_BRANCH) continue;
    const isFit = weight <= limit && !root.heads && waysOut(region).length <= 1;
    const outlined =
      isFit && closesOwnLoops(region) ? outline(graph, { blocks: region }, "piece") : undefined;
    if (outlined) made.push(outlined);
    else for (const child of root.children) pending.push(child);
  }
  return made.length > count;
}
