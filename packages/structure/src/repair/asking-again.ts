import {
  isHarmless,
  opposite,
  partCount,
  variablesIn,
  writtenBy,
  type Expression,
} from "@ungoto/lower/ir";
import { reach } from "@ungoto/base";
import { branch, newBlock, NONE, redirect, totalWeight } from "../blocks/block.ts";
import type { Block, FarJump } from "../blocks/graph.ts";
import { membersOf, waysOut } from "../blocks/regions.ts";
import { simplify } from "../blocks/simplify.ts";
import { dominates, surveyOf } from "../blocks/survey.ts";
import { deedsOf } from "../functions/deeds.ts";
import { itemsIn } from "../functions/region.ts";
import { LONGEST_QUESTION } from "../functions/steps.ts";
import type { HeadTests, Structuring } from "../structuring.ts";
import { COST, type Repair } from "./cost.ts";

const MOST_PARTS = 8;
const MOST_TESTS = 6;

/** Two ways out of a loop that a test after it can tell apart. */
interface Fork {
  /** It holds where `tester` leaves for `taken`, and not where `sources` leave for `other`. */
  condition: Expression;
  tester: Block;
  taken: Block;
  sources: Block[];
  other: Block;
}

/** `knownAt` is the block after which the condition is known not to hold. */
function forkOf(
  condition: Expression,
  [tester, knownAt]: [Block, Block],
  taken: Block,
  other: Block,
  isInside: (block: Block) => boolean,
): Fork | undefined {
  if (taken === other || !isHarmless(condition) || partCount(condition) > MOST_PARTS) return;
  const sources = [...other.waysIn, ...other.latches].filter(isInside);
  const isLater = (from: Block): boolean => from !== tester && dominates(knownAt, from);
  if (sources.length === 0 || !sources.every(isLater)) return undefined;
  const between = reach(sources, (block) =>
    block === knownAt ? [] : [...block.waysIn, ...block.latches],
  );
  between.delete(knownAt);
  const blocks = [...between];
  const read = variablesIn(condition);
  const changes = itemsIn({ blocks }).some(({ action }) =>
    writtenBy(action).some((one) => read.has(one)),
  );
  if (changes || between.has(taken) || between.has(tester) || deedsOf({ blocks }).calls > 0) return;
  return { condition, tester, taken, sources, other };
}

/** The forks between two ways out of the loop that `members` make. */
function forksOf(
  members: Block[],
  ways: [Block, Block],
  isInside: (block: Block) => boolean,
  headTests: HeadTests,
): Fork[] {
  const [header] = members;
  const testers = members.filter(({ next }) => ways.some((way) => next.includes(way)));
  return testers.slice(0, MOST_TESTS).flatMap((tester) => {
    const { exit, next } = tester;
    if (exit.kind !== "branch") return [];
    const [taken, other] = next.includes(ways[0]) ? ways : [ways[1], ways[0]];
    const headTest = header.heads && headTests.get(header.heads);
    const isClosing =
      exit.repeats === header.heads && next[0] === header && header.latches.length === 1;
    if (headTest && isClosing) {
      return forkOf(opposite(headTest), [tester, header], taken, other, isInside) ?? [];
    }
    const condition = next[0] === taken ? exit.condition : opposite(exit.condition);
    return forkOf(condition, [tester, tester], taken, other, isInside) ?? [];
  });
}

function join(
  { condition, tester, taken, sources, other }: Fork,
  copyOf: (block: Block) => Block,
): void {
  const again = newBlock(NONE, branch(condition, tester.exit.origin), [taken, other].map(copyOf));
  redirect(copyOf(tester), copyOf(taken), again);
  for (const source of sources) redirect(copyOf(source), copyOf(other), again);
}

/**
 * Leaves a loop by a plain `break`, and asks afterwards why it was left.
 *
 *     for (i = 1; i <= 9; i++) if (a[i] === x) break;    if (i > 9) println("NOT FOUND");
 */
export function askingAgain({ to, context }: FarJump, { headTests }: Structuring): Repair[] {
  const { loop } = context;
  if (!loop?.follow) return [];
  const isInside = (block: Block): boolean => {
    for (let inner = block.context.loop; inner; inner = inner.context.loop)
      if (inner === loop) return true;
    return block === loop.closer;
  };
  return forksOf(loop.members, [loop.follow, to], isInside, headTests)
    .slice(0, 1)
    .map((fork) => ({
      kind: "again",
      blocks: [[fork.tester, fork.taken, fork.other]],
      cost: COST.askingAgain,
      isSweeping: false,
      apply: (_, copyOf) => {
        join(fork, copyOf);
        return [];
      },
    }));
}

/** Gives one way on to each loop that has two, and that `isWanted`. */
function closeLoops(
  { graph, headTests }: Structuring,
  isWanted: (members: Block[], ways: Block[]) => boolean,
): void {
  const touched = new Set<Block>();
  for (const header of surveyOf(graph).order) {
    const isShort = header.latches.some((latch) => latch.rank - header.rank <= LONGEST_QUESTION);
    const members = isShort ? membersOf(header) : [];
    const ways = isShort && totalWeight(members) <= LONGEST_QUESTION ? waysOut(members) : [];
    if (ways.length !== 2 || !isWanted(members, ways)) continue;
    if ([...ways, ...members].some((block) => touched.has(block))) continue;
    const [fork] = forksOf(
      members,
      [ways[0], ways[1]],
      (block) => members.includes(block),
      headTests,
    );
    if (!fork) continue;
    join(fork, (block) => block);
    for (const block of [...ways, ...members]) touched.add(block);
  }
  if (touched.size > 0) simplify(graph);
}

/** What is done with the answer to a question follows the question. */
export function closeQuestions(structuring: Structuring): void {
  closeLoops(structuring, (blocks) => {
    const { asks, stores, fills } = deedsOf({ blocks });
    return asks === 1 && stores <= 2 && fills === 0;
  });
}

/** A menu follows the search for its command. */
export function leaveSearches(structuring: Structuring): void {
  const isMenu = ({ exit, items }: Block): boolean => exit.kind === "select" && items.length < 2;
  closeLoops(structuring, ([header], ways) => header.heads !== undefined && ways.some(isMenu));
}
