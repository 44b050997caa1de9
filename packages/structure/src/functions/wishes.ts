import type { SourceStatement } from "@ungoto/lower/ir";
import { isBareStop, split } from "../blocks/block.ts";
import type { Block } from "../blocks/graph.ts";
import { closesOwnLoops } from "../blocks/regions.ts";
import { simplify } from "../blocks/simplify.ts";
import { dominates, survey, surveyOf } from "../blocks/survey.ts";
import type { LineRange, Structuring } from "../structuring.ts";
import { outline } from "./outline.ts";
import { regionOf } from "./region.ts";
import { openingOf } from "./seams.ts";

/** Makes a function of each range of lines that the user has asked for, or says why it cannot. */
export function cutWished(structuring: Structuring): void {
  const { graph, program, wishes } = structuring;
  for (const range of wishes.functions) {
    const reason = cutRange(range, structuring);
    if (!reason) continue;
    const message = `Lines ${range.join("-")} cannot be a function, as ${reason}.`;
    if (program.diagnostics.some((known) => known.message === message)) continue;
    program.diagnostics.push({
      rule: "unknown-name",
      severity: "warning",
      line: range[0],
      message,
    });
  }
  if (wishes.functions.length > 0) simplify(graph);
}

function cutRange([first, last]: LineRange, { graph, graphs }: Structuring): string | undefined {
  const holds = ({ line }: SourceStatement): boolean => first <= line.number && line.number <= last;
  // It is this function already.
  if (graph.routine.kind !== "main" && holds(graph.routine.origin)) return undefined;
  for (const block of surveyOf(graph).order) {
    const isTest = block.exit.kind !== "goto" && block.items.length > 0;
    const origins = [...block.items, ...(isTest ? [block.exit] : [])].map(({ origin }) => origin);
    for (let at = origins.length - 1; at > 0; at--) {
      if (holds(origins[at]) !== holds(origins[at - 1])) split(block, at);
    }
  }
  const isInside = (block: Block): boolean => !isBareStop(block) && holds(openingOf(block));
  const blocks = survey(graph).order.filter(isInside);
  if (blocks.length === 0) return undefined;
  const isEntered = (block: Block): boolean =>
    !dominates(blocks[0], block) ||
    [...block.waysIn, ...block.latches].some((from) => !isInside(from));
  const other = blocks.slice(1).find(isEntered);
  if (other) return `a jump from outside enters them at line ${openingOf(other).line.number}`;
  if (!closesOwnLoops(blocks)) return "they hold a NEXT but not its FOR";
  const region = regionOf(blocks);
  const made = outline(graph, region, region.ways.length > 0 ? "step" : "ending");
  if (!made) return "they share a variable of one call with the lines around them";
  graphs.push(made);
  survey(graph);
  return undefined;
}
