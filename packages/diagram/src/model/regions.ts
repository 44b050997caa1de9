import { cyclesIn } from "@ungoto/base";
import { findKnots } from "./knots.ts";
import {
  allRegions,
  goesBack,
  inOrder,
  isFlow,
  liveEdgesFrom,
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
    const cycles = cyclesIn(members, ({ out }) => {
      const onward: Block[] = [];
      for (const edge of out) if (isFlow(edge) && !cut.has(edge)) onward.push(edge.to);
      return onward;
    });
    const taken = new Set<Block>();
    for (const cycle of cycles) for (const block of cycle) taken.add(block);
    const isFree = (block: Block): boolean => members.has(block) && !taken.has(block);
    const loops = cycles.map((cycle) => this.loop(this.fill(cycle, isFree, taken), cut, depth));
    const found = findKnots(members, loops, cut);
    if (found.length === 0) return loops.sort(byFirstBlock);
    for (const { blocks } of found) for (const block of blocks) taken.add(block);
    const knots = found.map(({ blocks, inner }) => {
      const knot = outlineOf(this.fill(blocks, isFree, taken), cut, false);
      return completed(knot, inner, "crossing-jumps");
    });
    const knotted = new Set(knots.flatMap(({ children }) => children));
    return [...loops.filter((loop) => !knotted.has(loop)), ...knots].sort(byFirstBlock);
  }

  /** Adds a region's ways out that are written inside it, such as `PRINT "BYE":GOTO 900`. */
  private fill(
    members: Set<Block>,
    isFree: (block: Block) => boolean,
    taken: Set<Block>,
  ): Set<Block> {
    const sorted = [...members].sort(inOrder);
    const isInside = ({ live, from }: Edge): boolean => !live || members.has(from);
    for (let place = 1; place < sorted.length; place++) {
      for (let index = sorted[place - 1].index + 1; index < sorted[place].index; index++) {
        const between = this.blocks[index];
        if (!isFree(between) || !between.in.every(isInside)) break;
        members.add(between);
        taken.add(between);
      }
    }
    return members;
  }

  private loop(members: Set<Block>, outerCut: Set<Edge>, depth: number): Region {
    const outline = outlineOf(members, outerCut, true);
    // A subroutine that jumps out into a loop is at fault itself, and does not tangle the loop.
    const ways = outline.entries.filter(({ from, kind }) => kind === "call" || this.own.has(from));
    const heads = new Set((ways.length > 0 ? ways : outline.entries).map(({ to }) => to));
    const tangle = (flaw: Region["flaw"]): Region =>
      completed(outline, this.loopsInTangle(outline.blocks, members, outerCut, depth + 1), flaw);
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
      return completed(outline, own, "overlapping-loops");
    }
    const plain = completed(outline, children);
    // Jumping in to a test at the bottom is only a way to write WHILE.
    const isTangled = isMidway && plain.backEdges.some(({ to }) => to !== plain.backEdges[0].to);
    return isTangled ? tangle("entered-midway") : plain;
  }

  /** The plain loops in a tangle: runs of blocks that are entered only at the first. */
  private loopsInTangle(
    blocks: Block[],
    members: Set<Block>,
    cut: Set<Edge>,
    depth: number,
  ): Region[] {
    const loops: Region[] = [];
    let taken = -1;
    for (const head of blocks) {
      if (head.index <= taken || depth > DEEPEST) continue;
      const backs = head.in.filter((edge) => isFlow(edge) && goesBack(edge) && !cut.has(edge));
      if (backs.length === 0) continue;
      const ends = backs.map(({ from }) => from.index).sort((first, second) => first - second);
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

/** A region before those inside it are known. */
function outlineOf(members: Set<Block>, cut: Set<Edge>, isLoop: boolean): Region {
  const blocks = [...members].sort(inOrder);
  const entries: Edge[] = [];
  for (const block of blocks) {
    for (const edge of block.in) if (edge.live && !members.has(edge.from)) entries.push(edge);
  }
  const ways = liveEdgesFrom(blocks).filter(isFlow);
  const exits = ways.filter(({ to }) => !members.has(to));
  const backEdges = ways.filter((edge) => members.has(edge.to) && goesBack(edge) && !cut.has(edge));
  return { flaw: undefined, isLoop, blocks, entries, exits, backEdges, children: [] };
}

function completed(outline: Region, children: Region[], flaw?: Region["flaw"]): Region {
  const inner = new Set<Edge>();
  for (const { backEdges } of allRegions(children)) for (const edge of backEdges) inner.add(edge);
  const backEdges = outline.backEdges.filter((edge) => !inner.has(edge));
  return { ...outline, flaw, children, backEdges };
}
