import { listed } from "@ungoto/base";
import { actionOf } from "@ungoto/lower/ir";
import { goesBack, isFlow, targetsOf, type Block, type Region } from "../model/model.ts";
import { spanOf } from "../text/titles.ts";

import type { Context } from "./describe-region.ts";
import { describeSequence } from "./describe-sequence.ts";

const FEWEST_PARTS = 3;
const MOST_PARTS = 12;

export interface Part {
  blocks: Block[];
  summary: string;
}

/** Its blocks, cut where control comes in from outside, or by an ON, or back from further down. */
function cut({ blocks, entries, backEdges, children }: Region): Block[][] {
  const cases = blocks.flatMap(({ out }) =>
    out.filter((edge) => isFlow(edge) && edge.origin.keyword === "ON" && edge.isJump),
  );
  const starts = [...entries, ...(cases.length > 0 ? cases : backEdges)];
  const leaders = new Set(starts.map(({ to }) => to));
  for (const child of children) for (const block of child.blocks.slice(1)) leaders.delete(block);
  const parts: Block[][] = [];
  for (const block of blocks) {
    if (parts.length === 0 || leaders.has(block)) parts.push([]);
    parts[parts.length - 1].push(block);
  }
  return parts;
}

function summaryOf(context: Context, part: Block[], starts: Set<Block>): string {
  const own = new Set(part);
  const edges = part.flatMap(({ out }) => out.filter(isFlow));
  const onward = targetsOf(edges.filter(({ to }) => !own.has(to)));
  const acts = context
    .stepsIn(part)
    .some(({ operation }) => /^(print|input)$/.test(actionOf(operation)?.kind ?? ""));
  const picked = targetsOf(
    edges.filter(({ to, origin }) => !own.has(to) && starts.has(to) && origin.keyword === "ON"),
  );
  if (!acts && picked.length > 1) return `chooses where to go on: ${listed(onward, "or", 6)}`;
  const statements = part
    .flatMap((block) => block.statements)
    .filter(({ remark, keyword }) => remark === undefined && keyword !== "GOTO");
  const deeds = statements.length > 0 ? [describeSequence(context, "sequence", statements)] : [];
  const loops = edges.some((edge) => goesBack(edge) && edge.to === part[0]);
  const then = onward.length > 0 ? [`goes on to ${listed(onward, "or", 4)}`] : [];
  return (loops ? "a loop that " : "") + [...deeds, ...then].join("; ");
}

/** The few things that an ill-structured region does, each under the converted code's name for it. */
export function partsOf(context: Context, region: Region): Part[] {
  const parts = region.children.some(({ flaw }) => flaw) ? [] : cut(region);
  if (parts.length < FEWEST_PARTS || parts.length > MOST_PARTS) return [];
  const { spelling } = context.model;
  const starts = new Set(parts.map(([first]) => first));
  return parts.map((part) => {
    const lines = spanOf(part);
    const name =
      spelling.alias("functions", String(lines.from)) ??
      spelling.alias("outcomes", String(lines.from));
    return { blocks: part, summary: (name ? `${name}: ` : "") + summaryOf(context, part, starts) };
  });
}
