import { Dominators } from "@ungoto/flow/graph/dominators";
import { reversePostorder } from "@ungoto/flow/graph/search";
import { isBareStop, successors, type Block, type Graph } from "../blocks/block.ts";
import { simplify } from "../blocks/simplify.ts";
import { dominatorsOf } from "../render/layout.ts";
import { funnel } from "./selector.ts";

/** More passages than this after one fork would each nest the code a level deeper. */
const MOST_MEETINGS = 60;

/** The last resort: every jump into the tangle, or backwards in it, goes through one `switch`. */
export function dispatchTangle(graph: Graph, members: Set<Block>, entries: Block[]): Block {
  const order = reversePostorder(graph.entry, successors);
  const ranks = new Map(order.map((block, rank) => [block, rank]));
  const isBackward = (from: Block, to: Block): boolean =>
    members.has(to) && (ranks.get(to) ?? 0) <= (ranks.get(from) ?? 0);
  const loops = [...members].flatMap((from) => from.next.filter((to) => isBackward(from, to)));
  // A block that two arms share is an arm too, so that no arm jumps into another.
  const arms = new Dominators<Block | undefined>(undefined, (block) =>
    block ? block.next.filter((next) => members.has(next)) : [...entries, ...loops],
  );
  return dispatch(order, arms.children(undefined) as Block[]);
}

/** The same for a thicket of forward jumps. Changes the graph in place, and gives the switches. */
export function dispatchThickets(graph: Graph): Block[] {
  const dominators = dominatorsOf(graph);
  const choosers = dominators.order.flatMap((fork) => {
    const arms = dominators.children(fork).filter((block) => !isBareStop(block));
    const meetings = arms.filter((block) => dominators.predecessors(block).length > 1);
    if (meetings.length <= MOST_MEETINGS) return [];
    const waysIn = meetings.flatMap((block) => dominators.predecessors(block));
    return dispatch([...new Set(waysIn)], meetings);
  });
  if (choosers.length > 0) simplify(graph);
  return choosers;
}

function dispatch(sources: Block[], arms: Block[]): Block {
  const chooser = funnel(sources, arms, "line");
  chooser.note = "These lines jump among themselves too freely to be written as nested loops.";
  return chooser;
}
