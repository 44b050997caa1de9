import { isBareStop, isNext, redirect, totalWeight } from "../blocks/block.ts";
import type { Block, Graph } from "../blocks/graph.ts";
import { closesOwnLoops, copyBlocks, subtreeOf, waysOut } from "../blocks/regions.ts";
import { simplify } from "../blocks/simplify.ts";
import { dominates, survey, surveyOf } from "../blocks/survey.ts";
import { outline } from "../repair/outline.ts";
import type { Structuring } from "../structuring.ts";

const FEWEST_COMMANDS = 4;
const MOST_COMMANDS = 60;
/** Sizes are in statements. */
const LARGE_MENU = 100;
const SMALLEST_COMMAND = 8;
/** A command must be this large to be worth a result code. */
const LARGE_COMMAND = 25;
const SHORT_COPY = 2;
const LONGEST_WAY = 5;
/** Each command costs a few looks at every block. */
const MOST_WORK = 100_000;

/** Makes a function of each command that a large ON..GOTO chooses among. */
export function outlineCommands({ graph, graphs, keepsWhole }: Structuring): void {
  if (keepsWhole) return;
  const count = graphs.length;
  const isLeft = (block: Block): boolean => surveyOf(graph).order[block.rank] === block;
  let work = 0;
  for (const menu of surveyOf(graph).order) {
    const { exit } = menu;
    const isMenu = exit.kind === "select" && exit.steps.length > 0 && isLeft(menu);
    if (!isMenu || menu.next.length > MOST_COMMANDS || new Set(menu.next).size < FEWEST_COMMANDS)
      continue;
    if (work > MOST_WORK) break;
    const arms = [...new Set(menu.next)]
      .filter((arm) => !isBareStop(arm) && arm !== menu && dominates(menu, arm))
      .map((arm) => ({ arm, size: totalWeight(subtreeOf(arm)) }))
      .sort((first, second) => second.arm.rank - first.arm.rank);
    if (arms.reduce((sum, { size }) => sum + size, 0) < LARGE_MENU) continue;
    for (const { arm, size } of arms) {
      if (size < SMALLEST_COMMAND || !isLeft(arm)) continue;
      gatherWaysOut(graph, arm, graphs);
      const region = subtreeOf(arm);
      const isWorthIt = waysOut(region).length <= 2 || size >= LARGE_COMMAND;
      const command = isWorthIt && closesOwnLoops(region) && outline(graph, arm, region);
      if (command) graphs.push(command);
      work += (command ? survey(graph) : surveyOf(graph)).order.length;
    }
  }
  if (graphs.length > count) simplify(graph);
}

/**
 * Where one way out of a command only prints a message, say, on its way to another, the command
 * takes that in, so that its caller has fewer to tell apart.
 */
function gatherWaysOut(graph: Graph, arm: Block, made: Graph[]): void {
  for (;;) {
    const region = subtreeOf(arm);
    const ways = waysOut(region);
    const onwardFrom = (start: Block): Block[] => {
      const path = [start];
      for (let block = start; path.length < LONGEST_WAY; [block] = block.next) {
        if (block.exit.kind !== "goto" || block.heads || isNext(block)) break;
        // Skipping the head of a loop that the command is not in would give it a second entry.
        if (dominates(block, arm) && !dominates(block.next[0], arm)) break;
        if (block.latches.length > 0 && !dominates(block, arm)) break;
        path.push(block.next[0]);
      }
      return path;
    };
    const paths = ways.map(onwardFrom);
    const joins = (path: Block[]): boolean =>
      paths.some((other) => other !== path && path.slice(1).some((block) => other.includes(block)));
    const way = paths.find(joins)?.[0];
    if (!way || ways.length <= 2) return;
    const outlined = way.items.length > SHORT_COPY ? outline(graph, way, [way]) : undefined;
    if (outlined) made.push(outlined);
    const [own] = copyBlocks([way]);
    for (const block of region) redirect(block, way, own);
    survey(graph);
  }
}
