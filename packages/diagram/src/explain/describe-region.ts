import { groupBy, listed } from "@ungoto/base";
import { readAt } from "@ungoto/flow";
import {
  actionOf,
  opposite,
  writtenAt,
  type SourceStatement,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import {
  allRegions,
  sourcesOf,
  targetsOf,
  type Block,
  type Edge,
  type Model,
  type Region,
  type Routine,
} from "../model/model.ts";
import { expressionText } from "../pseudocode/expressions.ts";
import type { Suspicion } from "../sheets/suspects.ts";
import { openerOf } from "../text/titles.ts";
import { counted, sentenceCase } from "../text/words.ts";
import type { Crossing, RegionFacts } from "./explanation.ts";

export interface Context {
  model: Model;
  stepsOf(statement: SourceStatement): Step[];
  stepsIn(blocks: Block[]): Step[];
  /** The GOSUBs of a statement, and the traps that it sets. */
  callsOf(statement: SourceStatement): Edge[];
  /** The variables that structuring added to steer control at a statement. */
  flagsAt(statement: SourceStatement): Variable[];
  /** By the line that they stand in. */
  suspicions: Map<number, Suspicion[]>;
}

type Description = Omit<RegionFacts, "routine" | "depth" | "kind" | "lines" | "structured">;

const FLAWS: Record<NonNullable<Region["flaw"]>, string> = {
  "several-entries": "a loop in it can be entered at more than one place",
  "entered-midway": "it is entered in the middle, and loops back to several lines",
  "overlapping-loops": "its loops overlap",
  "crossing-jumps": "its jumps cross",
};

export function describeRegion(context: Context, region: Region): Description {
  const entries = crossings(region.entries);
  const exits = crossings(region.exits);
  const loopsBackTo = targetsOf(region.backEdges);
  const facts = { entries, loopsBackTo, exits };
  if (!region.flaw) {
    const early = crossings(
      region.exits.filter(({ origin }) => !["FOR", "NEXT"].includes(origin.keyword)),
    );
    const details =
      openerOf(region)?.keyword === "FOR" && early.length > 0
        ? [`It can be left early, for ${crossingsText(early)}.`]
        : exits.length > 1
          ? [exitsSentence(region, exits)]
          : [];
    const holdsTangle = allRegions(region.children).some(({ flaw }) => flaw);
    const summary =
      loopSummary(context, region) + (holdsTangle ? ", round an ill-structured part" : "");
    return { summary, details, ...facts };
  }
  const { spelling } = context.model;
  const statements = region.blocks.flatMap((block) => block.statements);
  const flags = [...new Set(statements.flatMap(context.flagsAt))].map((flag) => ({
    name: spelling.name(flag),
    purpose:
      flag.note ??
      `Where to go on: ${listed(flag.words?.flatMap(({ word }) => word.place?.line.number ?? []) ?? [], "or", 8)}.`,
  }));
  const details = [
    `It has ${counted(entries.length, "entry", "entries")}: ${crossingsText(entries)}.`,
    ...(loopsBackTo.length > 0
      ? [`It ${region.isLoop ? "loops" : "jumps"} back to ${listed(loopsBackTo, "and", 6)}.`]
      : []),
    exitsSentence(region, exits),
    flags.length > 0
      ? `${sentenceCase(counted(flags.length, "flag"))} would tame it:`
      : "It needs no flag: a few lines repeated, moved or made a function tame it.",
    ...flags.map(({ name, purpose }) => `${name}: ${purpose}`),
  ];
  return { summary: FLAWS[region.flaw], details, ...facts, flags };
}

function crossings(edges: Edge[]): Crossing[] {
  const sources = groupBy(edges, ({ line }) => line);
  return targetsOf(edges).map((line) => ({ line, from: sourcesOf(sources.get(line) ?? []) }));
}

function crossingsText(ways: Crossing[]): string {
  // The ways of one ON are told together.
  const texts = [...groupBy(ways, ({ from }) => listed(from, "and", 4) || "the start")].map(
    ([from, own]) =>
      `${listed(
        own.map(({ line }) => line),
        "or",
        4,
      )} (from ${from})`,
  );
  return listed(texts, "and", 5);
}

function exitsSentence(region: Region, exits: Crossing[]): string {
  if (exits.length === 0) return "It has no exit to other lines.";
  if (exits.length > 1) return `It has ${counted(exits.length, "exit")}: ${crossingsText(exits)}.`;
  const [{ line, from }] = exits;
  const jumps = region.exits.filter(({ isJump }) => isJump).length;
  const ways = [
    jumps > 0 ? counted(jumps, "jump") : [],
    jumps < region.exits.length ? "running on" : [],
  ];
  const place = region.exits[0].to.caption === "end" ? "the end of the listing" : line;
  return `It has one exit, ${place}, reached by ${ways.flat().join(" and by ")} (${listed(from, "and", 6)}).`;
}

function loopSummary(context: Context, region: Region): string {
  const { spelling } = context.model;
  const opener = openerOf(region);
  if (opener) return `the loop ${spelling.statement(opener)}`;
  const asked = checkedInput(context, region);
  const [exit] = region.exits;
  const test = region.exits.length === 1 && context.stepsOf(exit.origin).at(-1)?.operation;
  const until =
    test &&
    test.kind === "branch" &&
    exit.origin.keyword === "IF" &&
    test.condition.kind !== "variable"
      ? expressionText(spelling, exit.label === "yes" ? test.condition : opposite(test.condition))
      : undefined;
  if (asked.length > 0) {
    const names = listed(asked.map((variable) => spelling.name(variable)));
    return `a loop that repeats until the input is good: it asks for ${names}${until ? ` until ${until}` : ""}`;
  }
  if (until) return `a loop that repeats until ${until}`;
  const [top] = region.blocks;
  const back = region.backEdges.find(({ to }) => to === top)?.line ?? top.first.line.number;
  return `a loop back to ${back}${region.exits.length === 0 ? ", which no jump leaves" : ""}`;
}

/** What a loop asks for, if all it does is to ask, test the answer, and complain. */
function checkedInput({ model, stepsIn }: Context, region: Region): Variable[] {
  const steps = stepsIn(region.blocks);
  const inputs = steps.filter(({ operation }) => actionOf(operation)?.kind === "input");
  if (inputs.length === 0) return [];
  const asked = new Set(inputs.flatMap(writtenAt));
  const testsAnswer = steps.some(
    (step) => step.next.length > 1 && [...readAt(step)].some((variable) => asked.has(variable)),
  );
  const onlyComplains = region.blocks
    .flatMap(({ out }) => out.filter(({ kind }) => kind === "call"))
    .flatMap(({ to }) => (model.routineOf.get(to) as Routine).blocks)
    .flatMap(({ statements }) => statements)
    .every(({ keyword, remark }) => remark !== undefined || ["PRINT", "RETURN"].includes(keyword));
  const changesMore = steps
    .flatMap(writtenAt)
    .some((it) => it.role === "listing" && !asked.has(it));
  const isCheck = testsAnswer && onlyComplains && !changesMore && region.exits.length > 0;
  return isCheck ? [...asked] : [];
}
