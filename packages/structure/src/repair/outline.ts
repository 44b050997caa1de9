import {
  expressionsOf,
  variablesIn,
  writtenBy,
  type Routine,
  type Variable,
} from "@ungoto/lower/ir";
import {
  blocksOf,
  copyBlocks,
  inListingOrder,
  isBareStop,
  isReturn,
  type Block,
  type Graph,
} from "../blocks/block.ts";
import { Outcomes } from "../blocks/outcomes.ts";

export interface Outlined {
  graph: Graph;
  /** The block that now calls it. */
  call: Block;
}

/** The blocks that control can go on to from a region. An end or error stays inside. */
export function waysOut(region: ReadonlySet<Block>): Block[] {
  const ways = new Set<Block>();
  for (const { next } of region) {
    for (const block of next) {
      if (!region.has(block) && (!isBareStop(block) || isReturn(block))) ways.add(block);
    }
  }
  return [...ways].sort(inListingOrder);
}

/**
 * Moves a region that is entered only at `entry` into a function, in place. Gives nothing if that
 * would part a variable from a use of it that must be in the same call.
 */
export function outline(
  graph: Graph,
  entry: Block,
  region: ReadonlySet<Block>,
): Outlined | undefined {
  const inside = callBoundVariables(region, graph.routine);
  if (inside.size > 0) {
    const others = [...blocksOf(graph)].filter((block) => !region.has(block));
    const outside = [...callBoundVariables(others, graph.routine), ...graph.routine.parameters];
    if (outside.some((variable) => inside.has(variable))) return undefined;
  }
  const ways = waysOut(region);
  const routine: Routine = {
    kind: "passage",
    origin: entry.origin,
    parameters: [],
    result: "void",
  };
  // The first way is the answer `true`, which reads as success: going on, not back to try again.
  const rankOf = (way: Block): number =>
    isPlainReturn(way) ? 2 : Number(way.origin.index < entry.origin.index);
  const next = ways.toSorted((first, second) => rankOf(first) - rankOf(second));
  const places = next.map((way) => (isPlainReturn(way) ? undefined : way.origin));
  const outcomes = new Outcomes(routine, places);
  const copyOf = copyBlocks(region);
  const leaves = new Map(next.map((way, index) => [way, outcomes.leave(index, way.origin)]));
  for (const block of region) {
    const copy = copyOf(block);
    copy.next = copy.next.map((target) => leaves.get(target) ?? target);
  }
  // The entry itself becomes the call, which spares a search for the jumps to it.
  const blank = { heads: undefined, note: undefined };
  const call = Object.assign(entry, blank, outcomes.call([], next, entry.origin));
  return { graph: { routine, entry: copyOf(entry) }, call };
}

function isPlainReturn({ exit }: Block): boolean {
  return exit.kind === "stop" && exit.statement.kind === "return" && !exit.statement.value;
}

function callBoundVariables(blocks: Iterable<Block>, { parameters }: Routine): Set<Variable> {
  const used = new Set<Variable>();
  for (const { items, exit } of blocks) {
    if (exit.kind === "branch") variablesIn(exit.condition, used);
    if (exit.kind === "select") variablesIn(exit.value, used);
    for (const { action, step } of items) {
      const touched = new Set(writtenBy(action));
      for (const expression of expressionsOf(action)) variablesIn(expression, touched);
      // A saved bound is copied to and fro by plain assignments. An operand is held over a call.
      const isCopy = action.kind === "assign" && action.value.kind === "variable";
      for (const variable of step ? touched : [])
        if (isCopy || variable.role === "temporary") used.add(variable);
    }
  }
  return new Set([...used].filter((variable) => variable.perCall || parameters.includes(variable)));
}
