import { append } from "@ungoto/base";
import { readBy } from "@ungoto/flow";
import { isHarmless, isSame, opposite, variablesIn, type Expression } from "@ungoto/lower/ir";
import {
  branch,
  goto,
  inListingOrder,
  isReturn,
  newBlock,
  NONE,
  passage,
  redirect,
  totalWeight,
} from "../blocks/block.ts";
import type { Block, Item } from "../blocks/graph.ts";
import { copyFor, membersOf, newMark, spread, waysOut } from "../blocks/regions.ts";
import { simplify } from "../blocks/simplify.ts";
import { dominates, surveyOf } from "../blocks/survey.ts";
import { deedsOf, testedBy } from "../functions/deeds.ts";
import { itemsIn } from "../functions/region.ts";
import { LONGEST_QUESTION } from "../functions/steps.ts";
import type { Structuring } from "../structuring.ts";

const SHORT_COPY = 2;
const MOST_LATCHES = 12;
const FEWEST_ALIKE = 3;
/** What follows a loop is searched for this many statements. */
const LONGEST_SEARCH = 200;

/**
 * A jump from inside a loop to a store or two just above it makes no second loop.
 *
 *     10 D=0: 20 ...: IF A THEN 10: ...: GOTO 20    =>    while (true) { ... if (a) d = 0; else ... }
 */
export function joinLoops({ graph }: Structuring): void {
  let hasJoined = false;
  for (const outer of surveyOf(graph).order) {
    const { latches, items, exit, next, heads } = outer;
    if (latches.length === 0 || heads || exit.kind !== "goto") continue;
    const [inner] = next;
    const isShort =
      items.length > 0 &&
      items.every(({ action }) => action.kind === "assign") &&
      latches.length * items.length <= SHORT_COPY;
    if (!isShort || inner === outer || inner.heads || inner.latches.length === 0) continue;
    const members = membersOf(inner);
    if (!latches.every((latch) => members.includes(latch))) continue;
    copyFor(latches, [outer]);
    hasJoined = true;
  }
  if (hasJoined) simplify(graph);
}

/** A short retry at the top of a longer loop is a loop of its own, as it would be anywhere else. */
export function partLoops({ graph }: Structuring): void {
  if (graph.routine.purpose === "question") return;
  let hasParted = false;
  for (const header of surveyOf(graph).order) {
    const { heads, note, items, origin, waysIn } = header;
    const count = header.latches.length;
    if (count < 2 || count > MOST_LATCHES || heads || note || items.length === 0) continue;
    const latches = header.latches.toSorted((a, b) => a.exit.origin.index - b.exit.origin.index);
    const isAsking = items.some(({ action }) => action.kind === "input");
    // One question is one loop, however many ways its answer can be wrong.
    const whole = isAsking ? membersOf(header) : [];
    if (isAsking && totalWeight(whole) <= LONGEST_QUESTION) {
      const { asks, stores, fills, calls } = deedsOf({ blocks: whole });
      if (asks === 1 && stores + fills + calls <= SHORT_COPY) continue;
    }
    const isRetry = (inner: Block[]): boolean => {
      const members = membersOf(header, inner);
      if (members.length > 1 && (!isAsking || totalWeight(members) > LONGEST_QUESTION))
        return false;
      const { asks, fills } = deedsOf({ blocks: members });
      const isApart = !latches.slice(inner.length).some((latch) => members.includes(latch));
      return isApart && asks <= 1 && fills === 0 && waysOut(members).length === 1;
    };
    const last = latches.slice(0, -1).findLastIndex((_, at) => isRetry(latches.slice(0, at + 1)));
    if (last < 0) continue;
    const outer = passage(NONE, header, origin);
    outer.isKept = true;
    for (const from of [...waysIn, ...latches.slice(last + 1)]) redirect(from, header, outer);
    if (graph.entry === header) graph.entry = outer;
    hasParted = true;
  }
  if (hasParted) simplify(graph);
}

/** A block whose test leaves a loop, or else goes round again after `stores`. */
interface Ending {
  block: Block;
  condition: Expression;
  way: Block;
  stores: readonly Item[];
}

function endingOf(latch: Block, header: Block): Ending | undefined {
  const isTest = latch.exit.kind === "branch";
  if (
    !isTest &&
    (latch.exit.kind !== "goto" || latch.waysIn.length !== 1 || latch.latches.length > 0)
  )
    return;
  const block = isTest ? latch : latch.waysIn[0];
  const { exit, next } = block;
  if (exit.kind !== "branch" || exit.repeats || !isHarmless(exit.condition)) return undefined;
  const stays = next[0] === (isTest ? header : latch);
  const condition = stays ? opposite(exit.condition) : exit.condition;
  return { block, condition, way: next[Number(stays)], stores: isTest ? NONE : latch.items };
}

/** Whether the stores can be made before the test, as neither it nor what follows the loop can tell. */
function canHoist({ condition, way, stores }: Ending): boolean {
  if (stores.length === 0) return true;
  const blocks = spread([way], () => true, newMark(), LONGEST_SEARCH);
  if (totalWeight(blocks) > LONGEST_SEARCH || blocks.some(isReturn)) return false;
  const isCall = ({ exit }: Block): boolean =>
    exit.kind === "stop" && exit.statement.kind === "return";
  if (blocks.some(isCall) || deedsOf({ blocks }).calls > 0) return false;
  const read = variablesIn(condition);
  for (const { action } of itemsIn({ blocks })) for (const one of readBy(action)) read.add(one);
  for (const { exit } of blocks) for (const test of testedBy(exit)) variablesIn(test, read);
  return stores.every(
    ({ action }) =>
      action.kind === "assign" &&
      action.target.kind === "variable" &&
      !read.has(action.target.variable) &&
      isHarmless(action.value),
  );
}

/** Where several paths through a loop end in the same test for leaving it, that is asked once. */
export function shareLastTests({ graph }: Structuring): void {
  let hasShared = false;
  for (const header of surveyOf(graph).order) {
    if (header.latches.length < FEWEST_ALIKE || header.heads) continue;
    const byWay = new Map<Block, Ending[]>();
    for (const latch of header.latches) {
      const ending = endingOf(latch, header);
      if (ending && dominates(header, ending.block)) append(byWay, ending.way, ending);
    }
    for (const [way, endings] of byWay) {
      const [{ condition }] = endings;
      const alike = endings.filter((one) => isSame(one.condition, condition) && canHoist(one));
      if (alike.length < FEWEST_ALIKE || membersOf(header).includes(way)) continue;
      const { exit } = alike.map(({ block }) => block).sort(inListingOrder)[alike.length - 1];
      const steps = alike.flatMap(({ block }) => block.exit.steps);
      const last = alike.find(({ block }) => block.exit === exit) as Ending;
      const test = newBlock(NONE, branch(last.condition, exit.origin, steps), [way, header]);
      for (const { block, stores } of alike) {
        block.items = block.items.concat(stores);
        block.exit = goto(block.exit.origin);
        block.next = [test];
      }
      hasShared = true;
      break;
    }
    if (hasShared) break;
  }
  if (hasShared) simplify(graph);
}
