// A region is a list of blocks. Searches tell its members by a mark, so none can run inside another.
import {
  goto,
  inListingOrder,
  isBareStop,
  isReturn,
  newBlock,
  NONE,
  redirect,
  weightOf,
} from "./block.ts";
import type { Block, Graph } from "./graph.ts";

let marks = 0;

/** A number that no block is marked with yet. */
export function newMark(): number {
  return ++marks;
}

export function markAll(blocks: readonly Block[], mark = newMark()): number {
  for (let at = 0; at < blocks.length; at++) blocks[at].mark = mark;
  return mark;
}

/** Those of `starts` that `isInside` accepts and all such that they lead to, nearest first. */
export function spread(
  starts: readonly Block[],
  isInside: (block: Block) => boolean,
  mark = newMark(),
  mostWeight = Infinity,
): Block[] {
  const found: Block[] = [];
  for (let done = 0, weight = 0, next = starts; ; next = found[done++].next) {
    for (let at = 0; at < next.length; at++) {
      if (next[at].mark === mark || !isInside(next[at])) continue;
      next[at].mark = mark;
      found.push(next[at]);
    }
    if (done === found.length) return found;
    if (mostWeight < Infinity && (weight += weightOf(found[done])) > mostWeight) return found;
  }
}

export function blocksOf(graph: Graph): Block[] {
  return spread([graph.entry], () => true);
}

/** Reverse postorder. Each block is marked, and `successors` is asked once for it. */
export function inFlowOrder(entry: Block, successors: (block: Block) => readonly Block[]): Block[] {
  const mark = (entry.mark = newMark());
  const order: Block[] = [];
  const path = [entry];
  const lists = [successors(entry)];
  entry.count = 0;
  for (let depth = 0; depth >= 0;) {
    const block = path[depth];
    if (block.count === lists[depth].length) {
      block.count = 0;
      order.push(block);
      depth--;
      continue;
    }
    const next = lists[depth][block.count++];
    if (next.mark === mark) continue;
    next.mark = mark;
    next.count = 0;
    path[++depth] = next;
    lists[depth] = successors(next);
  }
  return order.reverse();
}

/** A block and all that it dominates, but for the subtrees of any that `isLeftOut`. */
export function subtreeOf(root: Block, isLeftOut = isBareStop): Block[] {
  const found = [root];
  for (let done = 0; done < found.length; done++) {
    const { children } = found[done];
    for (let at = 0; at < children.length; at++) {
      if (!isLeftOut(children[at])) found.push(children[at]);
    }
  }
  return found;
}

/** The loop that a header and some of the jumps back to it make. */
export function membersOf(header: Block, latches = header.latches): Block[] {
  const members = [header];
  const mark = markAll(members);
  const add = (blocks: readonly Block[]): void => {
    for (let at = 0; at < blocks.length; at++) {
      if (blocks[at].mark !== mark) members.push(blocks[at]);
      blocks[at].mark = mark;
    }
  };
  add(latches);
  for (let done = 1; done < members.length; done++) {
    add(members[done].waysIn);
    add(members[done].latches);
  }
  return members;
}

/** The blocks just outside a region, in the order met. */
export function exitsOf(region: readonly Block[]): Block[] {
  const mark = markAll(region);
  const exits: Block[] = [];
  for (let done = 0; done < region.length; done++) {
    const { next } = region[done];
    for (let at = 0; at < next.length; at++) {
      if (next[at].mark !== mark) exits.push(next[at]);
      next[at].mark = mark;
    }
  }
  return exits;
}

/** The blocks that control can go on to from a region. An end or error stays inside. */
export function waysOut(region: readonly Block[]): Block[] {
  const ways = exitsOf(region).filter((block) => !isBareStop(block) || isReturn(block));
  return ways.length > 1 ? ways.sort(inListingOrder) : ways;
}

/** Whether it holds the FOR of each of its NEXTs. */
export function closesOwnLoops(region: readonly Block[]): boolean {
  let heads: Set<Block["heads"]> | undefined;
  return region.every(({ items }) => {
    const loop = items.length > 0 && items[0].advances;
    return !loop || (heads ??= new Set(region.map((block) => block.heads))).has(loop);
  });
}

/** A region less `stops` and what they lead to. Its first block stays. */
export function withoutWhatFollows(region: readonly Block[], stops: readonly Block[]): Block[] {
  const inside = markAll(region);
  spread(stops, (block) => block.mark === inside && block !== region[0]);
  return region.filter(({ mark }) => mark === inside);
}

/**
 * Copies of the blocks, in the same order, that lead to each other where the originals do, and to
 * `standIns` where those lead to `others`.
 */
export function copyBlocks(
  blocks: readonly Block[],
  others: readonly Block[] = NONE,
  standIns: readonly Block[] = NONE,
): Block[] {
  const mark = markAll(others);
  const copies = blocks.map((block, at) => {
    const copy = newBlock(block.items, block.exit, block.next, block.origin);
    copy.heads = block.heads;
    copy.note = block.note;
    copy.isKept = block.isKept;
    block.mark = mark;
    block.count = at;
    return copy;
  });
  others.forEach((other, at) => (other.count = copies.push(standIns[at]) - 1));
  const copyOf = (block: Block): Block => (block.mark === mark ? copies[block.count] : block);
  for (let at = 0; at < blocks.length; at++) copies[at].next = copies[at].next.map(copyOf);
  return copies;
}

/** Gives each source a copy of its own of a region that it enters at the first block. */
export function copyFor(sources: readonly Block[], region: readonly Block[]): void {
  for (const source of sources) redirect(source, region[0], copyAt(source, region));
}

/** The first block of a copy. A call that it starts with stands for the jump, and is put down to it. */
export function copyAt({ exit: { origin } }: Block, region: readonly Block[]): Block {
  const [copy] = copyBlocks(region);
  const [first] = copy.items;
  if (
    first?.action.kind === "evaluate" &&
    !first.step &&
    first.action.expression.kind === "routineCall"
  ) {
    if (first.action.expression.routine.kind !== "passage") return copy;
    copy.items = copy.items.with(0, { ...first, origin });
    if (copy.items.length === 1 && copy.exit.kind === "goto") copy.exit = goto(origin);
  }
  return copy;
}
