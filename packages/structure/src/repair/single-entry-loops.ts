import { cyclesIn, predecessorsIn } from "@ungoto/base";
import { reference, type Expression } from "@ungoto/lower/ir";
import {
  assignment,
  branch,
  controlVariable,
  inListingOrder,
  listLines,
  newBlock,
  NONE,
  passage,
  redirect,
  successors,
  totalWeight,
  isNext,
  split,
  weightOf,
} from "../blocks/block.ts";
import type { Block, Graph } from "../blocks/graph.ts";
import { blocksOf, copyBlocks, spread, waysOut } from "../blocks/regions.ts";
import { simplify } from "../blocks/simplify.ts";
import { surveyOf } from "../blocks/survey.ts";
import type { Structuring } from "../structuring.ts";
import { dispatchTangles, type Cycle } from "./dispatch.ts";
import { isCallBound, outline } from "../functions/outline.ts";
import { cutOf } from "../functions/cut.ts";
import { regionOf } from "../functions/region.ts";

/** A loop that is entered at several places, within the loop that `parent` heads. */
interface Tangle extends Cycle {
  parent?: { header: Block; members: Set<Block> };
  predecessors(block: Block): Block[];
}

/** The way from a tangle's other entries round to the one that is to head it. */
interface Approach {
  header: Block;
  blocks: Block[];
  weight: number;
}

const SHORT_COPY = 4;
const LONG_COPY = 14;
/** An inner tangle this big, with many ways out, is one more way round its parent loop. */
const LARGE_TANGLE = 12;
const MOST_ENTRIES = 6;
const MOST_REPAIRS = 60;
/** Each repair looks at every block again. */
const MOST_WORK = 40_000;

/** Gives every loop one entry, in place: by a copy, a function or a flag, whichever reads best. */
export function giveLoopsOneEntry(structuring: Structuring): void {
  const { graph, graphs, dispatchers } = structuring;
  for (let repairs = 0, work = 0; !surveyOf(graph).isReducible; repairs++) {
    // A block before the first keeps the function's start from being a special kind of entry.
    graph.entry = passage([], graph.entry, graph.entry.origin);
    const blocks = blocksOf(graph);
    work += blocks.length;
    const isLastResort = repairs >= MOST_REPAIRS || work > MOST_WORK;
    const tangles = findTangles(blocks, isLastResort);
    if (isLastResort || tangles[0].entries.length > MOST_ENTRIES) {
      for (const head of dispatchTangles(graph, tangles)) dispatchers.push(head);
    } else {
      graphs.push(...untangle(structuring, tangles[0]));
    }
    simplify(graph);
  }
}

/** The first of the outermost tangles, or all of them. */
function findTangles(blocks: Block[], wantsAll: boolean): Tangle[] {
  const predecessors = predecessorsIn(blocks, successors);
  const tangles: Tangle[] = [];
  const regions: { inside: Block[]; parent?: Tangle["parent"] }[] = [{ inside: blocks }];
  for (const { inside, parent } of regions) {
    for (const members of cyclesIn(inside, successors)) {
      const entries = [...members]
        .filter((block) => predecessors(block).some((from) => !members.has(from)))
        .sort(inListingOrder);
      const [header] = entries;
      if (entries.length > 1) {
        tangles.push({ members, entries, parent, predecessors });
        if (!wantsAll) return tangles;
      } else {
        const rest = [...members].filter((block) => block !== header);
        regions.push({ inside: rest, parent: { header, members } });
      }
    }
  }
  return tangles;
}

function untangle(structuring: Structuring, tangle: Tangle): Graph[] {
  const { graph } = structuring;
  const { members, entries, parent } = tangle;
  const heads = [...members].filter((block) => block.heads).sort(inListingOrder);
  const approaches = [...new Set([...entries, ...heads.slice(0, 1)])].map((header) =>
    approachTo(header, tangle),
  );
  const nearest = approaches.reduce((best, each) => (each.weight < best.weight ? each : best));
  if (nearest.weight <= SHORT_COPY) return copyApproach(nearest, tangle);
  const isLarge = totalWeight([...members]) >= LARGE_TANGLE && waysOut([...members]).length > 2;
  if (parent && !parent.header.heads && isLarge) {
    return addFlag(graph, parent.header, parent.members, entries[0], members);
  }
  for (const approach of approaches.toSorted((a, b) => a.weight - b.weight)) {
    const outlined = outlineApproach(structuring, approach, tangle);
    if (outlined) return outlined;
  }
  if (nearest.weight <= LONG_COPY) return copyApproach(nearest, tangle);
  const outside = new Set(blocksOf(graph).filter((block) => !members.has(block)));
  return addFlag(graph, entries[0], members, entries[1], outside);
}

function approachTo(header: Block, { members, entries }: Tangle): Approach {
  const blocks = spread(entries, (block) => members.has(block) && block !== header);
  return { header, blocks, weight: totalWeight(blocks) };
}

function copyApproach({ blocks }: Approach, { members, entries, predecessors }: Tangle): Graph[] {
  const copies = copyBlocks(blocks);
  for (const entry of entries.filter((each) => blocks.includes(each))) {
    for (const from of predecessors(entry))
      if (!members.has(from)) redirect(from, entry, copies[blocks.indexOf(entry)]);
  }
  return [];
}

/** Makes the approach a function, so that only its call has to be copied. */
function outlineApproach(
  structuring: Structuring,
  { header, blocks }: Approach,
  tangle: Tangle,
): Graph[] | undefined {
  // A NEXT stays with its FOR.
  const region = blocks.filter(({ items }) => !header.heads || items[0]?.advances !== header.heads);
  const inside = new Set(region);
  const starts = region.filter((block) =>
    tangle.predecessors(block).some((from) => !inside.has(from)),
  );
  if (starts.length !== 1) return undefined;
  const whole = regionOf([starts[0], ...region.filter((block) => block !== starts[0])]);
  // A test that it ends in stays behind, and is then short enough to copy.
  const leaving = region.filter(({ next }) => next.some((to) => whole.ways.includes(to)));
  const test = whole.ways.length > 1 ? leaving[0] : undefined;
  if (test && (leaving.length > 1 || test.next.some((to) => inside.has(to)))) return undefined;
  if (test && (isNext(test) || test.exit.kind === "attempt")) return undefined;
  const weight = whole.weight - (test ? weightOf(test) - test.items.length : 0);
  const cut = weight >= SHORT_COPY - 1 && cutOf(whole, structuring, "step");
  if (!cut) return undefined;
  if (test && isCallBound(structuring.graph)) return undefined;
  if (test) split(test, test.items.length);
  const outlined = outline(structuring.graph, whole, "step");
  return outlined && [outlined];
}

/**
 * Sends the jumps from `sources` to `target` round by the top of the loop, where a flag takes them
 * on to it.
 */
function addFlag(
  graph: Graph,
  header: Block,
  members: Set<Block>,
  target: Block,
  sources: Set<Block>,
): Graph[] {
  const line = target.origin.line.number;
  const note = `Whether the next pass starts at line ${line}.`;
  const flag = controlVariable(`from${line}`, note);
  const set = (value: boolean, next: Block, origin: Block["origin"]): Block => {
    const literal: Expression = { kind: "boolean", value };
    return passage([assignment(flag, literal, origin)], next, origin);
  };
  const { origin } = header;
  const blocks = blocksOf(graph);
  const landing = set(false, target, target.origin);
  landing.items = [{ ...landing.items[0], resets: true }];
  const top = newBlock(NONE, branch(reference(flag), origin), [landing, header]);
  top.note = `${describeLoop(members)}; a flag says where a pass starts.`;
  header.note = undefined;
  const start = set(false, top, origin);
  for (const block of blocks) {
    if (sources.has(block)) redirect(block, target, set(true, top, block.exit.origin));
    else redirect(block, target, landing);
    redirect(block, header, members.has(block) ? top : start);
  }
  return [];
}

function describeLoop(members: Set<Block>): string {
  const lines = [...members].flatMap(({ origin, exit }) => [origin, exit.origin]);
  lines.sort((first, second) => first.index - second.index);
  const targets = [...members].flatMap(({ exit, next }) =>
    next.filter((to) => members.has(to) && to.origin.index <= exit.origin.index && !to.heads),
  );
  const range = `Lines ${lines[0].line.number}-${lines[lines.length - 1].line.number}`;
  if (targets.length === 0) return `${range} are a loop with several ways in`;
  return `${range} loop back to ${listLines(targets.map((to) => to.origin))}`;
}
