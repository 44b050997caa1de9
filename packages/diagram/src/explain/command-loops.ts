import { listed } from "@ungoto/base";
import { readAt } from "@ungoto/flow";
import { actionOf, writtenAt, type Step, type Variable } from "@ungoto/lower/ir";
import {
  allRegions,
  targetsOf,
  type Block,
  type Edge,
  type Region,
  type Routine,
} from "../model/model.ts";
import { counted } from "../text/words.ts";
import type { Context } from "./describe-region.ts";

const FEWEST_COMMANDS = 3;
/** How many blocks may stand between a question and the first choice made on its answer. */
const LONGEST_WAIT = 8;

/** A loop that asks what to do, does it, and asks again. */
export interface CommandLoop {
  summary: string;
  detail: string;
}

function asks({ operation }: Step): boolean {
  const action = actionOf(operation);
  const value = action?.kind === "assign" ? action.value : undefined;
  return (
    action?.kind === "input" ||
    (value?.kind === "builtin" && /^(key|answer)$/.test(value.builtin.meaning ?? ""))
  );
}

/** The ways of the ON that follows a question, or of the IFs that compare its answer. */
function armsAfter(context: Context, from: Block, answers: Variable[]): Edge[] {
  const arms: Edge[] = [];
  const { blocks } = context.model;
  for (let at = from.index, idle = 0; at < blocks.length && idle < LONGEST_WAIT; at++, idle++) {
    const steps = context.stepsIn([blocks[at]]);
    if (at > from.index && steps.some(asks)) break;
    const ways = blocks[at].out.filter(({ live }) => live);
    const cases = ways.filter(({ origin, isJump }) => origin.keyword === "ON" && isJump);
    if (targetsOf(cases).length >= FEWEST_COMMANDS) return cases;
    const last = steps.at(-1);
    const test = last?.operation.kind === "branch" ? last.operation.condition : undefined;
    const isEquality =
      (test?.kind === "compare" && test.operator === "=") ||
      (test?.kind === "logical" && test.operator === "or");
    if (!last || !isEquality || ![...readAt(last)].some((one) => answers.includes(one))) continue;
    arms.push(...ways.filter(({ label }) => label === "yes"));
    idle = 0;
  }
  return arms;
}

/** For each question with several commands, the innermost loop that most of them stay in. */
export function findCommandLoops(context: Context, routine: Routine): Map<Region, CommandLoop> {
  const { spelling } = context.model;
  const found = new Map<Region, CommandLoop>();
  const loops = allRegions(routine.regions)
    .filter(({ isLoop }) => isLoop)
    .reverse();
  const members = new Map<Region, Set<Block>>();
  const holds = (loop: Region, block: Block): boolean => {
    if (
      block.index < loop.blocks[0].index ||
      block.index > loop.blocks[loop.blocks.length - 1].index
    )
      return false;
    if (!members.has(loop)) members.set(loop, new Set(loop.blocks));
    return members.get(loop)?.has(block) === true;
  };
  for (const block of loops.length > 0 ? routine.blocks : []) {
    const question = context.stepsIn([block]).findLast(asks);
    const arms = question ? armsAfter(context, block, writtenAt(question)) : [];
    const lines = targetsOf(arms);
    if (!question || lines.length < FEWEST_COMMANDS) continue;
    const stays = (loop: Region, { kind, from, to }: Edge): boolean =>
      holds(loop, kind === "call" ? from : to);
    const loop = loops.find(
      (one) => holds(one, block) && arms.filter((arm) => stays(one, arm)).length * 2 > arms.length,
    );
    // A menu far into a loop is one of its steps, and not what it is for.
    if (
      !loop ||
      found.has(loop) ||
      loop.blocks.indexOf(block) > Math.max(LONGEST_WAIT, loop.blocks.length / 3)
    )
      continue;
    const line = question.origin.line.number;
    const answer = listed(writtenAt(question).map((one) => spelling.name(one, line)));
    const commands = lines.map((one) => {
      const name = spelling.alias("functions", String(one));
      return name ? `${one} (${name})` : one;
    });
    found.set(loop, {
      summary: `a command loop: it asks for ${answer} at ${line}, and carries out one of ${counted(lines.length, "command")}`,
      detail: `They start at ${listed(commands)}.`,
    });
  }
  return found;
}
