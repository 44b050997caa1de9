import { append } from "@ungoto/base";
import { allRegions, isFlow, linesOf, type Block, type Model } from "../model/model.ts";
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
  const byRoutine = new Map<Model["routines"][number] | undefined, Block[]>();
  for (const block of blocks) append(byRoutine, model.routineOf.get(block), block);
  const parts = model.routines.flatMap((routine): Part[] => {
    const own = byRoutine.get(routine) ?? [];
    if (own.length === 0) return [];
    const title = routineTitle(model, routine);
    const line = (routine.line === undefined ? own.find(hasText) : routine.entry)?.first.line
      .number;
    const cut = { routine: routine.line ?? line };
    if (own.length <= LARGEST && own.length === routine.blocks.length) {
      return [{ title, ...cut, blocks: own }];
    }
    const loops = allRegions(routine.regions).filter(({ flaw }) => !flaw);
    const small = loops.filter((loop) => loop.blocks.length <= LARGEST);
    const inLoops = new Set(small.flatMap((loop) => loop.blocks.slice(1)));
    return divide(model, own, inLoops).map((stretch) => {
      const part = stretchOf(model, stretch);
      return {
        ...part,
        ...cut,
        title: routine.line ? `${part.title} (in ${routine.line})` : part.title,
      };
    });
  });
  if (parts.length <= MOST_PARTS) return parts;
  const size = Math.max(Math.ceil(blocks.length / MOST_PARTS), LARGEST);
  const groups: Block[][] = [];
  for (const block of blocks) {
    const group = groups.at(-1);
    if (group && (group.length < size || !startsLine(model, block))) group.push(block);
    else groups.push([block]);
  }
  return groups.map((group) => stretchOf(model, group));
}

function hasText({ statements }: Block): boolean {
  return statements.length > 0;
}

function stretchOf(model: Model, blocks: Block[]): Part {
  const lines = rangeOver(blocks.flatMap(linesOf));
  const hint = hintAt(model, (blocks.find(hasText) as Block).first);
  return { title: `lines ${rangeText(lines)}${hint ? `: ${hint}` : ""}`, lines, blocks };
}

function startsLine({ program }: Model, { statements: [first] }: Block): boolean {
  return first !== undefined && program.statements[first.index - 1]?.line !== first.line;
}

/** Cuts where few short jumps cross, and best at a heading or where nothing falls through. */
function divide(model: Model, blocks: Block[], inLoops: Set<Block>): Block[][] {
  const costOfCut = (place: number): number => {
    const block = blocks[place];
    if (!startsLine(model, block)) return Infinity;
    const [above, below] = [
      blocks.slice(Math.max(place - SMALLEST, 0), place),
      blocks.slice(place, place + SMALLEST),
    ];
    const crossing = (from: Block[], to: Block[]): number =>
      from.flatMap(({ out }) => out).filter((edge) => isFlow(edge) && to.includes(edge.to)).length;
    const cost = crossing(above, below) + crossing(below, above);
    const skipsLines = blocks[place - 1].index < block.index - 1;
    return (
      cost -
      (skipsLines ? 4 : 0) +
      (inLoops.has(block) ? 4 : 0) -
      (hintAt(model, block.first) ? 1.5 : 0)
    );
  };
  // The cheapest way to divide the first `place` blocks. Each part costs a little, too.
  const best = [{ cost: 0, start: 0 }];
  for (let place = 1; place <= blocks.length; place++) {
    const cut = place === blocks.length ? 0 : costOfCut(place) + 1;
    best[place] = { cost: Infinity, start: 0 };
    for (let start = Math.max(place - 2 * LARGEST, 0); start < place; start++) {
      const size = place - start;
      const misfit = Math.max(size - LARGEST, SMALLEST - size, 0);
      const cost = best[start].cost + cut + misfit;
      if (cost < best[place].cost) best[place] = { cost, start };
    }
  }
  const stretches: Block[][] = [];
  for (let end = blocks.length; end > 0; end = best[end].start) {
    stretches.push(blocks.slice(best[end].start, end));
  }
  return stretches.reverse().filter((stretch) => stretch.some(hasText));
}
