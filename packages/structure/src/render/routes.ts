import { inListingOrder, isBareStop, OUTERMOST } from "../blocks/block.ts";
import type { Block, Context, FarJump, Graph, NaturalLoop, Routes } from "../blocks/graph.ts";
import { dominates, surveyOf } from "../blocks/survey.ts";
import type { HeadTests } from "../structuring.ts";
import { layOut } from "./layout.ts";

/** A menu of more arms than this stays a `switch`, even if a jump out of it then needs a label. */
const LONGEST_IF_CHAIN = 4;
const LONGEST_WRITTEN_CHAIN = 6;

/** How a jump is written: as nothing, as its target, as a plain jump, or with a label. */
type Route = "fall" | "stop" | "inline" | "continue" | "break" | "far";

/** Lays a graph out and finds the jumps that need labels, without writing any code. */
export function routesOf(graph: Graph, headTests: HeadTests): Routes {
  if (graph.routes) return graph.routes;
  layOut(surveyOf(graph).order, headTests);
  graph.routes = { farJumps: [], labels: 0 };
  visit(graph.entry, OUTERMOST, graph.routes);
  return graph.routes;
}

export function routeOf(from: Block, to: Block, { fall, loop, isInSwitch }: Context): Route {
  if (to === fall) return "fall";
  if (isBareStop(to)) return "stop";
  if (loop && to === againOf(loop)) return "continue";
  if (loop && to === loop.follow && !isInSwitch) return "break";
  return to.isPlaced || dominates(to, from) ? "far" : "inline";
}

/** Where `continue` goes. */
export function againOf({ closer, header }: NaturalLoop): Block {
  return closer ?? header;
}

/** The test of a `for` that the listing too makes before the first pass. */
export function testerOf({ closer, header }: NaturalLoop): Block | undefined {
  return closer?.exit.kind === "goto" ? header.next[0] : undefined;
}

/** The loop that a labelled jump repeats or leaves, unless it leaves a labelled block. */
export function loopReaching(to: Block, { loop }: Context): NaturalLoop | undefined {
  while (loop && to !== againOf(loop) && to !== loop.follow) loop = loop.context.loop;
  return loop;
}

/** The blocks that running on, or a plain `break`, would reach instead. */
export function blockersOf({ context: { fall, loop } }: FarJump): Block[] {
  const onward = loop && fall === againOf(loop) ? loop.closer : fall;
  return [onward, loop?.follow].filter((block) => block !== undefined);
}

export function fallingTo(fall: Block, { loop, isInSwitch }: Context): Context {
  return { fall, loop, isInSwitch };
}

/** A block and all that is nested under it, in the order written. */
function visit(block: Block, context: Context, routes: Routes): void {
  const { loop } = block;
  if (!loop) return visitBody(block, block.next, context, routes);
  loop.context = before(loop.after, 0, context);
  const inside = { fall: againOf(loop), loop, isInSwitch: false };
  const tester = testerOf(loop);
  visitBody(tester ?? block, tester ? [tester.next[0]] : block.next, inside, routes);
  if (loop.follow && loop.isBroken) jump(inside.fall, loop.follow, loop.context, routes);
  visitFollowers(loop.after, context, routes);
}

function before(followers: readonly Block[], index: number, context: Context): Context {
  return index < followers.length ? fallingTo(followers[index], context) : context;
}

function visitFollowers(followers: readonly Block[], context: Context, routes: Routes): void {
  for (let at = 0; at < followers.length; at++) {
    visit(followers[at], before(followers, at + 1, context), routes);
  }
}

function visitBody(block: Block, next: readonly Block[], outer: Context, routes: Routes): void {
  const { exit, merges } = block;
  const context = (block.context = before(merges, 0, outer));
  if (exit.kind === "select") {
    const rest = next.at(exit.cases.length);
    const arms = [...new Set(next)].filter((arm) => arm !== rest);
    const longest = exit.isChain ? LONGEST_WRITTEN_CHAIN : LONGEST_IF_CHAIN;
    if (arms.length > longest) block.context = { ...context, isInSwitch: true };
    for (const arm of rest ? [...arms, rest] : arms) jump(block, arm, block.context, routes);
  } else if (exit.kind === "attempt") {
    jump(block, next[1], fallingTo(next[0], context), routes);
    jump(block, next[0], context, routes);
  } else if (next.length === 2) {
    const first = inListingOrder(next[0], next[1]) <= 0 ? 0 : 1;
    jump(block, next[first], context, routes);
    jump(block, next[1 - first], context, routes);
  } else if (next.length === 1) {
    jump(block, next[0], context, routes);
  }
  visitFollowers(merges, outer, routes);
}

function jump(from: Block, to: Block, context: Context, routes: Routes): void {
  const route = routeOf(from, to, context);
  if (route === "inline") visit(to, context, routes);
  if (route !== "break" && route !== "far") return;
  const loop = loopReaching(to, context);
  if (loop && to !== againOf(loop)) loop.isBroken = true;
  if (route === "break") return;
  routes.farJumps.push({ from, to, context });
  const labelled = loop ?? to;
  if (!labelled.label) routes.labels++;
  labelled.label ??= { target: (loop?.header ?? to).origin };
}
