import { writtenBy } from "@ungoto/lower/ir";
import { isBareStop, isNext, totalWeight } from "../blocks/block.ts";
import type { Block } from "../blocks/graph.ts";
import { exitsOf } from "../blocks/regions.ts";
import { simplify } from "../blocks/simplify.ts";
import { dominates, survey, surveyOf } from "../blocks/survey.ts";
import type { Structuring } from "../structuring.ts";
import { cutOf, type Cut } from "./cut.ts";
import { deedsOf } from "./deeds.ts";
import { outline } from "./outline.ts";
import { itemsIn, regionsFrom, type Region } from "./region.ts";
import { isHeaded, openingOf, splitAtSeams } from "./seams.ts";

/** Sizes are in statements. A function shorter than this is read at a glance as it is. */
const SMALL_FUNCTION = 35;
/** A step that is more than this share of its caller would leave that with nothing to say. */
const MOST_SHARE = 0.7;
const LONGEST_STEP = 150;
export const LONGEST_QUESTION = 30;
const SHORTEST = { question: 3, text: 7, picture: 8, paragraph: 10, loop: 14 };
/** More than this is more than a few values in and out. */
const HIGHEST_PRICE = 2.5;
/** A longer paragraph may have more. */
const WEIGHT_A_VALUE = 3;
/** Each block may start a search of those after it. */
const VISITS_PER_BLOCK = 60;

/** Gives the cut that has its kind of subject, from among the regions that start at one block. */
type Subject = (regions: Iterable<Region>, structuring: Structuring) => Cut | undefined;

/** A loop that asks until the answer is good, and leaves nothing else behind. */
const question: Subject = ([region], structuring) => {
  if (!region || region.weight < SHORTEST.question || region.weight > LONGEST_QUESTION) return;
  const { asks, fills } = deedsOf(region);
  if (asks !== 1 || fills > 0 || region.ways.length === 0) return undefined;
  const cut = cutOf(region, structuring, "question");
  const asked = itemsIn(region).flatMap(({ action }) =>
    action.kind === "input" ? writtenBy(action) : [],
  );
  const isAnswer = cut?.outputs.every((one) => asked.includes(one) || !cut.inputs.includes(one));
  return cut && isAnswer && cut.outputs.length > 0 && cut.outputs.length <= 3 ? cut : undefined;
};

/** What a remark heads, up to the next remark or as far as it has one way on. */
const paragraph: Subject = (regions, structuring) => {
  for (const region of regions) {
    const [way] = region.ways;
    const isLast = !way || isBareStop(way) || isNext(way) || !dominates(region.blocks[0], way);
    if (!isLast && !isHeaded(openingOf(way), structuring.program)) continue;
    const cut = region.weight >= SHORTEST.paragraph ? cutOf(region, structuring) : undefined;
    return cut && cut.price <= HIGHEST_PRICE + region.weight / WEIGHT_A_VALUE ? cut : undefined;
  }
  return undefined;
};

/** A text such as the instructions, or a picture such as the board. It changes nothing. */
const showing: Subject = (regions, structuring) => {
  let best: Cut | undefined;
  for (const region of regions) {
    const { prints, texts, asks, calls, fills, stores } = deedsOf(region);
    const loops = region.blocks.filter(({ heads }) => heads).length;
    if (calls + fills > 0 || (prints === 0 && asks + loops === 0 && stores > 1)) break;
    const mayEnd = exitsOf(region.blocks).length > 1;
    const cut = mayEnd && region.ways.length > 0 ? undefined : cutOf(region, structuring);
    if (!cut || cut.price > 0 || (asks > 0 && cut.inputs.length > 1)) break;
    const isText = texts >= SHORTEST.text && cut.inputs.length <= 1 && stores <= 2 * loops;
    const isPicture = loops > 0 && asks === 0 && prints >= 3 && region.weight >= SHORTEST.picture;
    if (cut.outputs.length === 0 && (isText || isPicture)) best = cut;
    else if (best || (cut.outputs.length > 0 && asks + loops === 0 && stores > 1)) break;
    const [way] = region.ways;
    if (best && way && isHeaded(openingOf(way), structuring.program)) break;
  }
  return best;
};

/** A nest of FOR loops that works one thing out. */
const calculation: Subject = ([region], structuring) => {
  if (!region || region.weight < SHORTEST.loop) return undefined;
  const { prints, asks, calls } = deedsOf(region);
  const cut = prints + asks + calls === 0 ? cutOf(region, structuring) : undefined;
  return cut?.price === 0 && !cut.outputs.some((one) => cut.inputs.includes(one)) ? cut : undefined;
};

function opensWithQuestion(header: Block): boolean {
  // Its seams have parted the words before the question from it.
  let block = header;
  while (
    block.exit.kind === "goto" &&
    block.next[0].rank > block.rank &&
    deedsOf({ blocks: [block] }).asks === 0
  )
    [block] = block.next;
  return deedsOf({ blocks: [block] }).asks > 0;
}

function subjectsAt(block: Block, { program }: Structuring): Subject[] {
  if (block.heads || isNext(block) || isBareStop(block)) return [];
  const opensFor = block.exit.kind === "goto" && block.next[0].heads !== undefined;
  const first = block.items.at(0)?.action.kind;
  return [
    block.latches.length > 0 && opensWithQuestion(block) && question,
    isHeaded(openingOf(block), program) && paragraph,
    (opensFor || (first !== undefined && first !== "assign")) && showing,
    opensFor && calculation,
  ].filter((subject) => subject !== false);
}

/** Makes a function of each region that has one way on, a subject of its own and few values. */
export function cutSteps(structuring: Structuring): void {
  const { graph, graphs, program, keepsWhole } = structuring;
  const whole = totalWeight(surveyOf(graph).order);
  if (keepsWhole || whole < SMALL_FUNCTION || graph.routine.purpose === "choice") return;
  // A text is one subject, however long it is.
  const { texts } = deedsOf({ blocks: surveyOf(graph).order });
  if (graph.routine.purpose === "step" && texts > whole / 2) return;
  for (const block of surveyOf(graph).order) splitAtSeams(block, program);
  const { order } = survey(graph);
  const taken = new Set<Block>();
  const cuts: Cut[] = [];
  let budget = order.length * VISITS_PER_BLOCK;
  function* regionsAt(block: Block): Iterable<Region> {
    for (const region of regionsFrom(block, Math.min(LONGEST_STEP, whole * MOST_SHARE))) {
      budget -= region.blocks.length;
      if (budget < 0 || region.blocks.some((one) => taken.has(one))) return;
      yield region;
    }
  }
  for (const block of order) {
    for (const subject of budget < 0 || taken.has(block) ? [] : subjectsAt(block, structuring)) {
      const cut = subject(regionsAt(block), structuring);
      if (!cut) continue;
      cuts.push(cut);
      for (const one of cut.region.blocks) taken.add(one);
      break;
    }
  }
  for (const { region, purpose } of cuts) {
    // The program's last step leaves the END to its caller.
    const [end, another] = region.ways.length === 0 ? exitsOf(region.blocks) : [];
    const isLast = end?.exit.kind === "stop" && end.exit.statement.kind === "end" && !another;
    const made = isLast ? outline(graph, region, "step", end) : outline(graph, region, purpose);
    if (made) graphs.push(made);
  }
  simplify(graph);
}
