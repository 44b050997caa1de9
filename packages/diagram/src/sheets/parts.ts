import { groupBy, runsOf } from "@ungoto/base";
import { allRegions, hasText, isFlow, linesOf, type Block, type Model } from "../model/model.ts";
import { hintAt, routineTitle } from "../text/titles.ts";
import { rangeOver, rangeText, type LineRange } from "../text/words.ts";

/** What is asked for to draw a piece of a program. With both, it is those lines of that routine. */
export interface Cut {
  lines?: LineRange;
  /** A line of the routine. */
  routine?: number;
}

export interface Part extends Cut {
  title: string;
  blocks: Block[];
}

const SMALLEST = 12;
const LARGEST = 45;
const MOST_PARTS = 80;

/** Divides some blocks into parts that can each be taken in: routines, and stretches of long ones. */
export function findParts(model: Model, blocks: Block[]): Part[] {
  const byRoutine = groupBy(blocks, (block) => model.routineOf.get(block));
  const parts = model.routines.flatMap((routine): Part[] => {
    const own = byRoutine.get(routine) ?? [];
    if (own.length === 0) return [];
    const title = routineTitle(model, routine);
    const cut = { routine: routine.line ?? own.find(hasText)?.first.line.number };
    if (own.length <= LARGEST && own.length === routine.blocks.length) {
      return [{ title, ...cut, blocks: own }];
    }
    const loops = allRegions(routine.regions).filter(({ flaw }) => !flaw);
    const small = loops.filter((loop) => loop.blocks.length <= LARGEST);
    const inLoops = new Set(small.flatMap((loop) => loop.blocks.slice(1)));
    return divide(model, own, inLoops).map((stretch) => {
      const part = stretchOf(model, stretch);
      const where = routine.line ? ` (in ${routine.line})` : "";
      return { ...part, ...cut, title: part.title + where };
    });
  });
  if (parts.length <= MOST_PARTS) return parts;
  const size = Math.max(Math.ceil(blocks.length / MOST_PARTS), LARGEST);
  const groups = runsOf(blocks, (_, block, run) => run.length < size || !startsLine(model, block));
  return groups.map((group) => stretchOf(model, group));
}

function stretchOf(model: Model, blocks: Block[]): Part {
  const lines = rangeOver(blocks.flatMap(linesOf));
  const hint = hintAt(model, (blocks.find(hasText) as Block).first);
  return { title: `lines ${rangeText(lines)}${hint ? `: ${hint}` : ""}`, lines, blocks };
}

function startsLine({ program }: Model, { statements }: Block): boolean {
  const first = statements.at(0);
  return first !== undefined && program.statements[first.index - 1]?.line !== first.line;
}

/** For a cut before each block, how many edges cross it that both start and end near it. */
function crossingsAt(blocks: Block[]): Int32Array {
  const places = new Map(blocks.map((block, place) => [block, place]));
  const crossings = new Int32Array(blocks.length);
  blocks.forEach(({ out }, from) => {
    for (const edge of out) {
      const to = isFlow(edge) ? (places.get(edge.to) ?? from) : from;
      const [top, bottom] = from < to ? [from, to] : [to, from];
      const last = Math.min(bottom, top + SMALLEST);
      for (let cut = Math.max(top, bottom - SMALLEST) + 1; cut <= last; cut++) crossings[cut]++;
    }
  });
  return crossings;
}

/** Cuts where few short jumps cross, and best at a heading or where nothing falls through. */
function divide(model: Model, blocks: Block[], inLoops: Set<Block>): Block[][] {
  const crossings = crossingsAt(blocks);
  const costOfCut = (place: number): number => {
    const block = blocks[place];
    if (!startsLine(model, block)) return Infinity;
    const skipsLines = blocks[place - 1].index < block.index - 1;
    return (
      crossings[place] -
      (skipsLines ? 4 : 0) +
      (inLoops.has(block) ? 4 : 0) -
      (hintAt(model, block.first) ? 1.5 : 0)
    );
  };
  // The cheapest way to divide the first `place` blocks. Each part costs a little, too.
  const best = [{ cost: 0, start: 0 }];
  for (let place = 1; place <= blocks.length; place++) {
    const cut = place === blocks.length ? 0 : costOfCut(place) + 1;
    const choice = (best[place] = { cost: Infinity, start: 0 });
    for (let start = Math.max(place - 2 * LARGEST, 0); start < place; start++) {
      const size = place - start;
      const misfit = Math.max(size - LARGEST, SMALLEST - size, 0);
      const cost = best[start].cost + cut + misfit;
      if (cost >= choice.cost) continue;
      choice.cost = cost;
      choice.start = start;
    }
  }
  const stretches: Block[][] = [];
  for (let end = blocks.length; end > 0; end = best[end].start) {
    stretches.push(blocks.slice(best[end].start, end));
  }
  return stretches.reverse().filter((stretch) => stretch.some(hasText));
}
