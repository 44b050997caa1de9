import {
  expressionsOf,
  somePart,
  writtenBy,
  type Expression,
  type Routine,
  type Variable,
} from "@ungoto/lower/ir";
import { inListingOrder, isBareStop, isReturn } from "../blocks/block.ts";
import type { Block, Graph } from "../blocks/graph.ts";
import { Outcomes } from "../blocks/outcomes.ts";
import { blocksOf, copyBlocks, exitsOf, markAll } from "../blocks/regions.ts";

/**
 * Moves a region that is entered only at `entry` into a function, which it gives. The entry itself
 * becomes the call, which spares a search for the jumps to it. Does nothing if that would part a
 * variable from a use of it that must be in the same call.
 */
export function outline(graph: Graph, entry: Block, region: readonly Block[]): Graph | undefined {
  const inside = isCallBound(graph) ? callBoundVariables(region, graph.routine) : undefined;
  if (inside?.size) {
    const blocks = blocksOf(graph);
    const mark = markAll(region);
    const others = blocks.filter((block) => block.mark !== mark);
    const outside = [...callBoundVariables(others, graph.routine), ...graph.routine.parameters];
    if (outside.some((variable) => inside.has(variable))) return undefined;
  }
  const { origin } = entry;
  const routine: Routine = { kind: "passage", origin, parameters: [], result: "void" };
  // The first way is the answer `true`, which reads as success: going on, not back to try again.
  const rankOf = (way: Block): number =>
    isPlainReturn(way) ? 2 : Number(way.origin.index < origin.index);
  const exits = exitsOf(region);
  const ends = exits.filter((exit) => isBareStop(exit) && !isReturn(exit));
  const ways = exits
    .filter((exit) => !isBareStop(exit) || isReturn(exit))
    .sort((first, second) => rankOf(first) - rankOf(second) || inListingOrder(first, second));
  const places = ways.map((way) => (isPlainReturn(way) ? undefined : way.origin));
  const outcomes = new Outcomes(routine, places);
  const leaves = ways.map((way, index) => outcomes.leave(index, way.origin));
  const copies = copyBlocks(region.concat(ends), ways, leaves);
  const call = outcomes.call([], ways, origin);
  entry.items = call.items;
  entry.exit = call.exit;
  entry.next = call.next;
  entry.heads = entry.note = undefined;
  return { routine, entry: copies[region.indexOf(entry)], isCallBound: !!inside?.size };
}

export function isCallBound(graph: Graph): boolean {
  return (graph.isCallBound ??= callBoundVariables(blocksOf(graph), graph.routine).size > 0);
}

function isPlainReturn({ exit }: Block): boolean {
  return exit.kind === "stop" && exit.statement.kind === "return" && !exit.statement.value;
}

function callBoundVariables(blocks: readonly Block[], { parameters }: Routine): Set<Variable> {
  const used = new Set<Variable>();
  let takesAny = true;
  const note = (variable: Variable): void => {
    if (!variable.perCall && !parameters.includes(variable)) return;
    if (takesAny || variable.role === "temporary") used.add(variable);
  };
  const notePart = (part: Expression): boolean => {
    if (part.kind === "variable") note(part.variable);
    else if (part.kind === "element") note(part.array);
    return false;
  };
  for (const { items, exit } of blocks) {
    takesAny = true;
    if (exit.kind === "branch") somePart(exit.condition, notePart);
    if (exit.kind === "select") somePart(exit.value, notePart);
    for (const { action, step } of items) {
      if (!step) continue;
      // A saved bound is copied to and fro by plain assignments. An operand is held over a call.
      takesAny = action.kind === "assign" && action.value.kind === "variable";
      writtenBy(action).forEach(note);
      for (const expression of expressionsOf(action)) somePart(expression, notePart);
    }
  }
  return used;
}
