import { blocksOf, isBareStop, totalWeight, type Graph } from "../blocks/block.ts";
import { simplify } from "../blocks/simplify.ts";
import { dominatorsOf } from "../render/layout.ts";
import { outline, waysOut } from "../repair/outline.ts";
import { closesOwnLoops, subtreeOf } from "../repair/repairs.ts";

const FEWEST_COMMANDS = 4;
/** Sizes are in statements. */
const LARGE_MENU = 100;
const SMALLEST_COMMAND = 8;
/** A command must be this large to be worth a result code. */
const LARGE_COMMAND = 25;

/** Makes a function of each command that a large ON..GOTO chooses among; gives the functions. */
export function outlineCommands(graph: Graph): Graph[] {
  const commands: Graph[] = [];
  for (const menu of dominatorsOf(graph).order) {
    const { exit } = menu;
    const isMenu = exit.kind === "select" && exit.steps.length > 0;
    if (!isMenu || new Set(menu.next).size < FEWEST_COMMANDS || !blocksOf(graph).has(menu))
      continue;
    const dominators = dominatorsOf(graph);
    const regions = [...new Set(menu.next)]
      .filter((arm) => !isBareStop(arm) && arm !== menu && dominators.dominates(menu, arm))
      .map((arm) => ({ arm, size: totalWeight(subtreeOf(arm, dominators)) }));
    if (regions.reduce((sum, { size }) => sum + size, 0) < LARGE_MENU) continue;
    for (const { arm, size } of regions) {
      const region = subtreeOf(arm, dominatorsOf(graph));
      const least = waysOut(region).length > 2 ? LARGE_COMMAND : SMALLEST_COMMAND;
      const command = size >= least && closesOwnLoops(region) && outline(graph, arm, region);
      if (command) commands.push(command.graph);
    }
  }
  if (commands.length > 0) simplify(graph);
  return commands;
}
