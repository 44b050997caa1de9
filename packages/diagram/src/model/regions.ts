import { cyclesIn } from "@ungoto/base";
import { findKnots } from "./knots.ts";
import {
  allRegions,
  goesBack,
  inOrder,
  isFlow,
  type Block,
  type Edge,
  type Region,
  type Routine,
} from "./model.ts";

/** Loops nested deeper than this are not told apart, which keeps the work in proportion. */
const DEEPEST = 24;

/** The loops of a routine and its ill-structured stretches, nested. */
export function findRegions(routine: Routine, blocks: Block[]): Region[] {
  const own = new Set(routine.blocks);
  return new RegionFinder(blocks, own).within(own, new Set(), 0);
}

class RegionFinder {
  private readonly blocks: Block[];
  private readonly own: Set<Block>;

  constructor(blocks: Block[], own: Set<Block>) {
    this.blocks = blocks;
    this.own = own;
  }

  /** The outermost regions among `members`, with the edges in `cut` left out. */
  within(members: Set<Block>, cut: Set<Edge>, depth: number): Region[] {
    if (depth > DEEPEST) return [];
    const onward = ({ out }: Block): Block[] =>
      out.filter((edge) => isFlow(edge) && !cut.has(edge)).map(({ to }) => to);
    const cycles = cyclesIn(members, onward);
    const taken = new Set(cycles.flatMap((cycle) => [...cycle]));
    const isFree = (block: Block): boolean => members.has(block) && !taken.has(block);
    const filled = (core: Set<Block>): Set<Block> => {
      const whole = this.filled(core, isFree);
      for (const block of whole) taken.add(block);
      return whole;
    };
    const loops = cycles.map((cycle) => this.loop(filled(cycle), cut, depth));
    const found = findKnots(members, loops, cut);
    for (const { blocks } of found) for (const block of blocks) taken.add(block);
    const knots = found.map(({ blocks, inner }) => {
      return regionOf(filled(blocks), cut, {
        flaw: "crossing-jumps",
        isLoop: false,
        children: inner,
      });
    });
    const knotted = new Set(knots.flatMap(({ children }) => children));
    return [...loops.filter((loop) => !knotted.has(loop)), ...knots].sort(byFirstBlock);
  }

  /** A region with its ways out that are written inside it, such as `PRINT "BYE":GOTO 900`. */
  private filled(cycle: Set<Block>, isFree: (block: Block) => boolean): Set<Block> {
    const members = new Set(cycle);
    const sorted = [...cycle].sort(inOrder);
    for (const [place, block] of sorted.slice(0, -1).entries()) {
      for (let index = block.index + 1; index < sorted[place + 1].index; index++) {
        const between = this.blocks[index];
        const isPrivate = between.in.every(({ live, from }) => !live || members.has(from));
        if (!isFree(between) || !isPrivate) break;
        members.add(between);
      }
    }
    return members;
  }

  private loop(members: Set<Block>, outerCut: Set<Edge>, depth: number): Region {
    const outline = regionOf(members, outerCut, { isLoop: true, children: [] });
    // A subroutine that jumps out into a loop is at fault itself, and does not tangle the loop.
    const ways = outline.entries.filter(({ from, kind }) => kind === "call" || this.own.has(from));
    const heads = new Set((ways.length > 0 ? ways : outline.entries).map(({ to }) => to));
    const tangle = (flaw: Region["flaw"]): Region => {
      const children = this.loopsInTangle(members, outerCut, depth + 1);
      return regionOf(members, outerCut, { flaw, isLoop: true, children });
    };
    if (heads.size > 1) return tangle("several-entries");

    const [head = outline.blocks[0]] = heads;
    const returning = head.in.filter(
      (edge) => isFlow(edge) && members.has(edge.from) && !outerCut.has(edge),
    );
    // A GOTO back to a FOR makes a loop round the FOR's own.
    const jumps = returning.filter(({ kind }) => kind !== "repeat");
    const closing = jumps.length > 0 ? jumps : returning;
    const passedOn = [...outerCut].filter(({ from }) => members.has(from));
    const children = this.within(members, new Set([...passedOn, ...closing]), depth + 1);
    const flawed = children.find(({ flaw, isLoop }) => flaw && isLoop);
    // Entered in the middle and tangled within, it is better seen as one tangle than as several.
    const isMidway = head !== outline.blocks[0];
    if (flawed && isMidway) return tangle(flawed.flaw);
    const overlapped = children.find((child) => overlaps(outline, closing, child));
    if (overlapped) {
      const inner = overlapped.flaw === "overlapping-loops" ? overlapped.children : [overlapped];
      const own = children.flatMap((child) => (child === overlapped ? inner : child));
      return regionOf(members, outerCut, {
        flaw: "overlapping-loops",
        isLoop: true,
        children: own,
      });
    }
    const plain = regionOf(members, outerCut, { isLoop: true, children });
    // Jumping in to a test at the bottom is only a way to write WHILE.
    const hasOneTop = new Set(plain.backEdges.map(({ to }) => to)).size <= 1;
    return isMidway && !hasOneTop ? tangle("entered-midway") : plain;
  }

  /** The plain loops in a tangle: runs of blocks that are entered only at the first. */
  private loopsInTangle(members: Set<Block>, cut: Set<Edge>, depth: number): Region[] {
    const loops: Region[] = [];
    let taken = -1;
    for (const head of [...members].sort(inOrder)) {
      if (head.index <= taken || depth > DEEPEST) continue;
      const ends = head.in
        .filter((edge) => isFlow(edge) && goesBack(edge) && !cut.has(edge))
        .map(({ from }) => from.index)
        .sort((first, second) => first - second);
      const run = this.longestRun(head, ends, members);
      if (!run || run.size === members.size) continue;
      const inner = this.within(run, cut, depth);
      for (const loop of allRegions(inner).some(({ flaw }) => flaw) ? [] : inner) loops.push(loop);
      if (loops.at(-1)?.blocks.some((block) => run.has(block))) taken = head.index + run.size - 1;
    }
    return loops;
  }

  /** The blocks from `head` to the last of `ends` that leaves no other way in. */
  private longestRun(head: Block, ends: number[], members: Set<Block>): Set<Block> | undefined {
    let best: number | undefined;
    let farthestSource = head.index;
    for (let index = head.index; index <= (ends.at(-1) ?? -1); index++) {
      const block = this.blocks[index];
      const sources = block === head ? [] : block.in.filter(({ live }) => live);
      if (!members.has(block)) break;
      if (sources.some(({ from }) => from.index < head.index)) break;
      for (const { from } of sources) farthestSource = Math.max(farthestSource, from.index);
      if (farthestSource <= index && ends.includes(index)) best = index;
    }
    return best === undefined ? undefined : new Set(this.blocks.slice(head.index, best + 1));
  }
}

/** Whether a loop's way back is always from the middle of a GOTO loop that it holds. */
function overlaps(outer: Region, closing: Edge[], { isLoop, blocks, backEdges }: Region): boolean {
  const last = blocks[blocks.length - 1];
  return (
    isLoop &&
    last === outer.blocks.at(-1) &&
    backEdges.every(({ kind }) => kind !== "repeat") &&
    closing.every(({ from }) => from !== last && blocks.includes(from))
  );
}

function byFirstBlock(first: Region, second: Region): number {
  return inOrder(first.blocks[0], second.blocks[0]);
}

function regionOf(
  members: Set<Block>,
  cut: Set<Edge>,
  facts: Pick<Region, "flaw" | "isLoop" | "children">,
): Region {
  const blocks = [...members].sort(inOrder);
  const leaving = blocks.flatMap(({ out }) => out.filter(isFlow));
  const inner = new Set(allRegions(facts.children).flatMap(({ backEdges }) => backEdges));
  const entries = blocks.flatMap((block) =>
    block.in.filter((edge) => edge.live && !members.has(edge.from)),
  );
  return {
    ...facts,
    blocks,
    entries,
    exits: leaving.filter(({ to }) => !members.has(to)),
    backEdges: leaving.filter(
      (edge) => members.has(edge.to) && goesBack(edge) && !inner.has(edge) && !cut.has(edge),
    ),
  };
}
