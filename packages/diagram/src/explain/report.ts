// The words that the text and the Markdown of an explanation have in common.
import { listed } from "@ungoto/base";
import { rangesText } from "../text/titles.ts";
import { rangeText } from "../text/words.ts";
import type { Procedure, RegionFacts, SubroutineFacts, VariableFacts } from "./explanation.ts";

const MOST_LINES = 60;

export function verdictOf({ kind, structured }: RegionFacts): string {
  if (kind === "unreachable" || kind === "data") return kind;
  return structured ? "well-structured" : "ill-structured";
}

/** The regions under the titles of their routines. */
export function byRoutine(regions: RegionFacts[]): RegionFacts[][] {
  const groups: RegionFacts[][] = [];
  for (const region of regions) {
    if (groups.at(-1)?.[0].routine === region.routine) groups.at(-1)?.push(region);
    else groups.push([region]);
  }
  return groups;
}

/** Indented, with the lines in the margin. */
export function pseudocodeRows({ steps }: Procedure): string[] {
  const margins = steps.map(({ lines }) => (lines ? rangeText(lines) : ""));
  const width = margins.reduce((most, { length }) => Math.max(most, length), 9);
  return steps.map(({ depth, text }, place) => {
    return `${margins[place].padEnd(width)}  ${"  ".repeat(depth)}${text}`;
  });
}

export function nameOf({ name, alias }: VariableFacts): string {
  return alias ? `${name} (${alias})` : name;
}

export function linesText(lines: number[]): string {
  return listed(lines, "and", MOST_LINES);
}

export function subroutineFacts(facts: SubroutineFacts): string[] {
  const lines = rangesText(facts.lines, MOST_LINES);
  const rows = [
    [/^\d+$/.test(lines) ? "Line" : "Lines", lines],
    ["Called from", linesText(facts.callers)],
    ["Also entered, without GOSUB, from", linesText(facts.enteredFrom)],
    ["Calls", linesText(facts.calls)],
    ["Reads", facts.reads.join(", ") || "nothing"],
    ["Changes", facts.changes.join(", ") || "nothing"],
    ["Leaves without RETURN for", linesText(facts.escapesTo)],
  ];
  return rows.filter(([, items]) => items).map(([label, items]) => `${label} ${items}.`);
}
