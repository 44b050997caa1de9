import { actionOf, type SourceStatement } from "@ungoto/lower/ir";
import { allRegions, type Block, type Region, type Routine } from "../model/model.ts";
import { routineTitle, spanOf } from "../text/titles.ts";
import { findCommandLoops, type CommandLoop } from "./command-loops.ts";
import { describeRegion, type Context } from "./describe-region.ts";
import { describeSequence } from "./describe-sequence.ts";
import type { RegionFacts } from "./explanation.ts";

import { partsOf } from "./tangle-parts.ts";

type Entry = Omit<RegionFacts, "routine">;

/** A routine from top to bottom: its regions, and the plain stretches between them. */
export function outlineOf(context: Context, routine: Routine): RegionFacts[] {
  const startingAt = new Map(routine.regions.map((region) => [region.blocks[0], region]));
  const taken = new Set(routine.regions.flatMap(({ blocks }) => blocks));
  const commandLoops = findCommandLoops(context, routine);
  const entries: Entry[] = [];
  let run: SourceStatement[] = [];
  let kind: Entry["kind"] = "sequence";
  let finishing: SourceStatement[] = [];
  const flush = (): void => {
    const code = run.filter(({ remark }) => remark === undefined);
    if (code.length > 0) {
      const lines = { from: run[0].line.number, to: run[run.length - 1].line.number };
      const summary = describeSequence(context, kind, code);
      entries.push({
        depth: 0,
        kind,
        lines,
        structured: true,
        summary,
        details: suspectsIn(context, code),
      });
    }
    run = [];
  };
  for (const block of routine.blocks) {
    const region = startingAt.get(block);
    if (region) {
      flush();
      finishing = finishingOf(context, region);
      const [own, ...inner] = nested(context, region, 0, commandLoops);
      own.lines.to = finishing.at(-1)?.line.number ?? own.lines.to;
      for (const entry of [own, ...inner]) entries.push(entry);
    }
    if (taken.has(block)) continue;
    for (const statement of block.statements) {
      if (finishing.includes(statement)) continue;
      if (kindOf(block) !== kind || run.at(-1)?.index !== statement.index - 1) flush();
      kind = kindOf(block);
      run.push(statement);
    }
  }
  flush();

  const title = routineTitle(context.model, routine);
  return entries.map((entry) => ({ routine: title, ...entry }));
}

function kindOf({ kind, reachable }: Block): Entry["kind"] {
  return kind === "data" ? kind : reachable ? "sequence" : "unreachable";
}

function nested(
  context: Context,
  region: Region,
  depth: number,
  commandLoops: Map<Region, CommandLoop>,
): Entry[] {
  const own: Entry = {
    depth,
    kind: region.flaw ? "tangle" : "loop",
    lines: spanOf(region.blocks),
    structured: !region.flaw,
    ...describeRegion(context, region),
  };
  const commands = commandLoops.get(region);
  if (commands) {
    own.summary = commands.summary + (region.flaw ? `; ${own.summary}` : "");
    own.details.unshift(commands.detail);
  }
  const parts = region.flaw ? partsOf(context, region) : [];
  const inner = region.children.map((child) =>
    nested(context, child, depth + (parts.length > 0 ? 2 : 1), commandLoops),
  );
  const inChildren = new Set(
    context.suspicions.size > 0 ? region.children.flatMap(({ blocks }) => blocks) : [],
  );
  const suspects = (blocks: Block[]): string[] =>
    context.suspicions.size > 0
      ? suspectsIn(
          context,
          blocks.filter((block) => !inChildren.has(block)).flatMap(({ statements }) => statements),
        )
      : [];
  if (parts.length === 0) own.details.push(...suspects(region.blocks));
  const listedParts = parts.map(({ blocks, summary }): Entry[] => [
    {
      depth: depth + 1,
      kind: "part",
      lines: spanOf(blocks),
      structured: true,
      summary,
      details: suspects(blocks),
    },
  ]);
  const all =
    parts.length > 0
      ? [...listedParts, ...inner].sort(([a], [b]) => a.lines.from - b.lines.from)
      : inner;
  return [own, ...all.flat()];
}

/** A sentence for each of their jumps that `check` holds to be wrong. */
function suspectsIn({ suspicions }: Context, statements: SourceStatement[]): string[] {
  return statements.flatMap(({ line, jumps }) => {
    const own =
      suspicions.get(line.number)?.filter(({ to }) => jumps.some((jump) => jump.line === to)) ?? [];
    return own.map(
      ({ from, to, proposed }) =>
        `Line ${from} is suspect: it goes to ${to}${proposed === undefined ? "" : `, and probably should go to ${proposed}`}.`,
    );
  });
}

/** What a reader counts as part of a loop: the PRINT that ends its row, or a lone END or RETURN. */
function finishingOf({ model, stepsOf }: Context, region: Region): SourceStatement[] {
  const after = model.blocks[region.blocks[region.blocks.length - 1].index + 1];
  const isOnlyExit = region.exits.length === 1 && region.exits[0].to === after;
  if (!isOnlyExit || after.in.length > 1 || allRegions([region]).some(({ flaw }) => flaw))
    return [];
  const { statements } = after;
  if (statements.length === 1 && ["END", "RETURN", "STOP"].includes(statements[0].keyword)) {
    return statements;
  }
  const endsRow = (statement: SourceStatement): boolean[] =>
    stepsOf(statement).flatMap(({ operation }) => {
      const action = actionOf(operation);
      return action?.kind === "print" ? action.newline : [];
    });
  const inside = region.blocks.flatMap((block) => block.statements.flatMap(endsRow));
  const leavesRowOpen = inside.length > 0 && !inside.includes(true);
  const isAlone = statements[1]?.line !== statements[0]?.line;
  return leavesRowOpen && isAlone && statements.slice(0, 1).flatMap(endsRow)[0]
    ? [statements[0]]
    : [];
}
