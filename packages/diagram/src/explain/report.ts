// The words that the text and the Markdown of an explanation have in common.
import { groupBy, listed } from "@ungoto/base";
import { rangesText } from "../text/titles.ts";
import { rangeText, sentenceCase } from "../text/words.ts";
import type {
  Explanation,
  Procedure,
  RegionFacts,
  SubroutineFacts,
  VariableFacts,
} from "./explanation.ts";

/** More lines than this are counted, and not listed. */
const MOST_LINES = 10;

/** How a format sets each part out in rows. */
interface Style {
  title(text: string): string;
  heading(text: string): string;
  titled(title: string, rows: string[]): string[];
  region(region: RegionFacts): string[];
  code(rows: string[]): string[];
  variables(variables: VariableFacts[]): string[];
  fact(text: string): string[];
}

export function writeReport(explanation: Explanation, style: Style): string {
  const { name, dialect, regions, pseudocode, variables, subroutines } = explanation;
  const titled = (title: string, rows: string[]): string[] =>
    style.titled(sentenceCase(title), rows);
  const byRoutine = [...groupBy(regions, ({ routine }) => routine)];
  const sections = {
    Outline: byRoutine.map(([title, own]) => titled(title, own.flatMap(style.region))),
    Pseudocode: pseudocode.map((it) => titled(it.title, style.code(pseudocodeRows(it)))),
    Variables: variables.length > 0 ? [style.variables(variables)] : [],
    Subroutines: subroutines.map((it) => titled(it.title, subroutineFacts(it).flatMap(style.fact))),
  };
  const paragraphs = Object.entries(sections).flatMap(([heading, own]) =>
    own.length > 0 ? [style.heading(heading), ...own.map((rows) => rows.join("\n"))] : [],
  );
  return `${[style.title(`${name} (${dialect})`), ...paragraphs].join("\n\n")}\n`;
}

export function verdictOf({ kind, structured }: RegionFacts): string {
  if (kind === "unreachable" || kind === "data" || kind === "part") return kind;
  return structured ? "well-structured" : "ill-structured";
}

/** Indented, with the lines in the margin. */
function pseudocodeRows({ steps }: Procedure): string[] {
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
  return lines.length > MOST_LINES
    ? `${lines.length} lines from ${lines[0]} to ${lines.at(-1)}`
    : listed(lines);
}

function subroutineFacts(facts: SubroutineFacts): string[] {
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
