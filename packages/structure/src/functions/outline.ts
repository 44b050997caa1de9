import {
  expressionsOf,
  reference,
  somePart,
  variablesIn,
  writtenBy,
  type Expression,
  type Purpose,
  type Routine,
  type SourceStatement,
  type Variable,
} from "@ungoto/lower/ir";
import { assignment, inListingOrder, isBareStop, isReturn, split } from "../blocks/block.ts";
import type { Block, Graph } from "../blocks/graph.ts";
import { Outcomes } from "../blocks/outcomes.ts";
import { blocksOf, copyBlocks, exitsOf, markAll } from "../blocks/regions.ts";
import { holderOf } from "../render/select.ts";
import type { Region } from "./region.ts";

/**
 * Makes a function of a region, and gives it. The region's start becomes the call, which spares a
 * search for the jumps to it; a jump to any other of its blocks still finds that block. Does nothing
 * if that would part a variable from a use of it that must be in the same call. `usual` is the way
 * on that needs no explaining.
 */
export function outline(
  graph: Graph,
  { blocks, from }: Pick<Region, "blocks" | "from">,
  purpose: Purpose,
  usual?: Block,
): Graph | undefined {
  const region = from === undefined ? blocks : blocks.with(0, split(blocks[0], from));
  const inside = isCallBound(graph) ? callBoundVariables(region, graph.routine) : undefined;
  if (inside?.size) {
    const all = blocksOf(graph);
    const mark = markAll(region);
    const others = all.filter((block) => block.mark !== mark);
    const outside = [...callBoundVariables(others, graph.routine), ...graph.routine.parameters];
    if (outside.some((variable) => inside.has(variable))) return undefined;
  }
  const [entry] = region;
  const { origin } = entry;
  const routine: Routine = { kind: "passage", purpose, origin, parameters: [], result: "void" };
  const exits = exitsOf(region);
  const isWay = (exit: Block): boolean => exit === usual || !isBareStop(exit) || isReturn(exit);
  const ends = exits.filter((exit) => !isWay(exit));
  // A search answers true when it stops early, and the usual way of anything else is told last.
  const lastWay =
    usual ?? region.find(({ exit }) => exit.kind === "branch" && exit.repeats)?.next[1];
  const ways = exits
    .filter(isWay)
    .sort((a, b) => Number(a === lastWay) - Number(b === lastWay) || inListingOrder(a, b));
  const places = ways.map((way) => (way === usual ? undefined : placeOf(way)));
  const outcomes = new Outcomes(routine, places, purpose === "choice" && ways.length === 2);
  const leaves = ways.map((way, index) => outcomes.leave(index, way.origin));
  const copies = copyBlocks(region.concat(ends), ways, leaves);
  const call = outcomes.call([], ways, origin);
  if (purpose === "choice") resetAfter(call, copies);
  // The note is about a loop that stays with the caller.
  if (purpose === "choice") copies[0].note = undefined;
  else entry.note = undefined;
  entry.items = call.items;
  entry.exit = call.exit;
  entry.next = call.next;
  entry.heads = undefined;
  return { routine, entry: copies[0], isCallBound: !!inside?.size };
}

function placeOf(way: Block): SourceStatement | undefined {
  const { exit, origin } = way;
  if (!isBareStop(way) || exit.kind !== "stop" || exit.statement.kind !== "return") return origin;
  const { value } = exit.statement;
  return value?.kind === "string" ? value.word?.place : undefined;
}

/** A choice only reads the flag that says where a pass starts. Its caller then lowers it. */
function resetAfter(call: Block, body: Block[]): void {
  const [{ exit: top }] = body;
  if (call.exit.kind !== "select" || top.kind !== "branch") return;
  const tested = variablesIn(top.condition);
  const reset = body
    .flatMap(({ items }) => items)
    .find(({ resets, action }) => resets && tested.has(writtenBy(action)[0]));
  if (!reset) return;
  for (const block of body) block.items = block.items.filter((item) => item !== reset);
  const { value, origin } = call.exit;
  const held = holderOf(value);
  call.items = [assignment(held, value, origin), { ...reset, origin }];
  call.exit = { ...call.exit, value: reference(held) };
}

export function isCallBound(graph: Graph): boolean {
  return (graph.isCallBound ??= callBoundVariables(blocksOf(graph), graph.routine).size > 0);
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
