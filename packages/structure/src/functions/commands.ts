import { isBareStop, isNext, redirect, totalWeight } from "../blocks/block.ts";
import type { Block } from "../blocks/graph.ts";
import { copyAt, subtreeOf } from "../blocks/regions.ts";
import { simplify } from "../blocks/simplify.ts";
import { dominates, survey, surveyOf } from "../blocks/survey.ts";
import type { Structuring } from "../structuring.ts";
import { cutOf } from "./cut.ts";
import { deedsOf } from "./deeds.ts";
import { endingsAt } from "./endings.ts";
import { outline } from "./outline.ts";
import { regionOf, type Region } from "./region.ts";

const FEWEST_COMMANDS = 3;
const MOST_COMMANDS = 60;
/** Sizes are in statements. A menu with less to its arms reads well with them in it. */
const LARGE_MENU = 70;
const USUAL_COMMAND = 10;
/** An arm no longer than this is no longer than the call and its name would be. */
const SHORT_ARM = 4;
const SHORT_COPY = 2;
/** So many outcomes are easily told apart. */
const FEW_WAYS = 3;
const LONGEST_WAY = 5;
/** Each command costs a few looks at every block. */
const MOST_WORK = 100_000;

/** Makes a function of each command of a large menu, and leaves the menu whole. */
export function cutCommands(structuring: Structuring): void {
  const { graph, graphs, keepsWhole } = structuring;
  if (keepsWhole) return;
  const isLeft = (block: Block): boolean => surveyOf(graph).order[block.rank] === block;
  let work = 0;
  // A later menu's commands are made first, so that an earlier one can call them.
  const menus = surveyOf(graph)
    .order.filter(({ exit }) => exit.kind === "select")
    .slice(0, MOST_COMMANDS);
  for (const all of menus.map(commandsOf).reverse()) {
    const arms = work < MOST_WORK ? all.filter(isLeft) : [];
    const usual = arms.length > 0 ? usualWay(arms) : undefined;
    for (const arm of arms) {
      if (arm === usual || !isLeft(arm)) continue;
      narrowWays(arm, usual, structuring);
      const cut = cutOf(regionOf(subtreeOf(arm)), structuring, "command");
      const command = cut && outline(graph, cut.region, cut.purpose, usual);
      if (command) graphs.push(command);
      work += survey(graph).order.length;
    }
  }
  if (work > 0) simplify(graph);
}

/** The arms that are to be functions, last first: all but the shortest, or none. */
function commandsOf(menu: Block): Block[] {
  const { exit, next } = menu;
  if (exit.kind !== "select" || exit.steps.length === 0 || next.length > MOST_COMMANDS) return [];
  const arms = [...new Set(next)]
    .filter((arm) => !isBareStop(arm) && arm !== menu && dominates(menu, arm))
    .map((arm) => ({ arm, size: totalWeight(subtreeOf(arm)) }))
    .filter(({ size }) => size > SHORT_ARM)
    .sort((first, second) => second.size - first.size);
  // One arm may be all the rest of the program, so the others must make the case.
  const others = arms.slice(1).reduce((sum, { size }) => sum + size, 0);
  const isLarge =
    arms.length >= FEWEST_COMMANDS &&
    others >= USUAL_COMMAND * (arms.length - 1) &&
    others + Math.min(arms[0].size, others) >= LARGE_MENU;
  return isLarge ? arms.map(({ arm }) => arm).sort((a, b) => b.rank - a.rank) : [];
}

/** Where most commands go on to. */
function usualWay(arms: Block[]): Block | undefined {
  const counts = new Map<Block, number>();
  for (const arm of arms) {
    const ways = regionOf(subtreeOf(arm)).ways.flatMap((way) => onwardFrom(way, arm));
    for (const way of new Set(ways)) counts.set(way, (counts.get(way) ?? 0) + 1);
  }
  const [best] = [...counts].sort((a, b) => b[1] - a[1] || a[0].rank - b[0].rank);
  return best?.[1] > 1 ? best[0] : undefined;
}

/** The blocks that control goes straight through from a way out of the command at `arm`. */
function onwardFrom(start: Block, arm: Block): Block[] {
  const path = [start];
  for (let block = start; path.length < LONGEST_WAY; [block] = block.next) {
    if (block.exit.kind !== "goto" || block.heads || block.isKept || isNext(block)) break;
    // Skipping the head of a loop that the command is not in would give it a second entry.
    if (dominates(block, arm) && !dominates(block.next[0], arm)) break;
    if (block.latches.length > 0 && !dominates(block, arm)) break;
    path.push(block.next[0]);
  }
  return path;
}

/** Leaves a command fewer ways out for its caller to tell apart. */
function narrowWays(arm: Block, usual: Block | undefined, structuring: Structuring): void {
  for (let round = 0; round < MOST_COMMANDS; round++) {
    const region = regionOf(subtreeOf(arm));
    if (region.ways.length < 2) return;
    const narrowers = [endWay, takeInWay, callWay];
    if (!narrowers.some((narrow) => narrow(region, usual, structuring))) return;
    survey(structuring.graph);
  }
}

/** A way to the program's end becomes a call of an ending. */
function endWay(
  { blocks, ways }: Region,
  usual: Block | undefined,
  structuring: Structuring,
): boolean {
  const { graph, graphs } = structuring;
  for (const way of ways) {
    const cuts = way === usual ? undefined : endingsAt(way, blocks[0], structuring);
    const made = cuts?.flatMap(({ region }) => outline(graph, region, "ending") ?? []) ?? [];
    if (graphs.length < graphs.push(...made)) return true;
  }
  return false;
}

/** A longer passage that leads only to the command's other ways out is called. */
function callWay(
  { blocks, ways }: Region,
  usual: Block | undefined,
  structuring: Structuring,
): boolean {
  const { graph, graphs } = structuring;
  for (const way of ways.toSorted((first, second) => second.rank - first.rank)) {
    if (way === usual || isBareStop(way) || isNext(way) || dominates(way, blocks[0])) continue;
    const passage = regionOf(subtreeOf(way));
    const isNew = (onward: Block): boolean => onward !== usual && !ways.includes(onward);
    // One more way out is no loss, as it may be taken in in its turn.
    if (passage.ways.filter(isNew).length > Number(passage.ways.length === 1)) continue;
    if (passage.ways.some((onward) => dominates(onward, blocks[0]) && isNew(onward))) continue;
    if (passage.ways.length > 1 && ways.length <= FEW_WAYS) continue;
    const isShort = passage.weight <= SHORT_COPY && way.latches.length === 0;
    const cut = isShort
      ? undefined
      : cutOf(passage, structuring, passage.ways.length > 1 ? "command" : undefined);
    const made = cut && outline(graph, passage, cut.purpose, usual);
    if (made) graphs.push(made);
    else if (!isShort) continue;
    giveCopy(blocks, made ? [way] : passage.blocks);
    return true;
  }
  return false;
}

/** A way that only prints a message, say, on its way to another is copied or called. */
function takeInWay(
  { blocks, ways }: Region,
  usual: Block | undefined,
  structuring: Structuring,
): boolean {
  const { graph, graphs } = structuring;
  const paths = ways.map((way) => onwardFrom(way, blocks[0]));
  const joins = (path: Block[]): boolean =>
    paths.some((other) => other !== path && path.slice(1).some((block) => other.includes(block)));
  const way = paths.find((path) => path[0] !== usual && joins(path))?.[0];
  if (!way) return false;
  const cut =
    way.items.length + deedsOf({ blocks: [way] }).prints / 2 > SHORT_COPY
      ? cutOf(regionOf([way]), structuring)
      : undefined;
  const step = cut && outline(graph, cut.region, cut.purpose);
  if (step) graphs.push(step);
  giveCopy(blocks, [way]);
  return true;
}

/** Gives a command one copy of a passage that it leads to. */
function giveCopy(command: readonly Block[], passage: readonly Block[]): void {
  const sources = command.filter(({ next }) => next.includes(passage[0]));
  const own = copyAt(sources[sources.length - 1], passage);
  for (const source of sources) redirect(source, passage[0], own);
}
