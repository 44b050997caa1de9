import { rangeText, sentenceCase } from "../text/words.ts";
import type { Explanation, RegionFacts, VariableFacts } from "./explanation.ts";
import { byRoutine, linesText, nameOf, pseudocodeRows } from "./report.ts";
import { subroutineFacts, verdictOf } from "./report.ts";

export function writeMarkdown(explanation: Explanation): string {
  const { name, dialect, regions, pseudocode, variables, subroutines } = explanation;
  const table = [
    "| Variable | What it is | Set at | Read at |",
    "| --- | --- | --- | --- |",
    ...variables.map(variableRow),
  ];
  const sections: [string, string[]][] = [
    ["Outline", byRoutine(regions).map((own) => titled(own[0].routine, own.flatMap(regionItems)))],
    ["Pseudocode", pseudocode.map((it) => titled(it.title, fenced(pseudocodeRows(it))))],
    ["Variables", variables.length > 0 ? [table.join("\n")] : []],
    [
      "Subroutines",
      subroutines.map((it) =>
        titled(
          it.title,
          subroutineFacts(it).map((row) => `- ${escaped(row)}`),
        ),
      ),
    ],
  ];
  const blocks = sections.flatMap(([title, own]) =>
    own.length > 0 ? [`## ${title}`, ...own] : [],
  );
  return `${[`# ${escaped(name)} (${dialect})`, ...blocks].join("\n\n")}\n`;
}

function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>&|~$#]/g, "\\$&");
}

function titled(title: string, rows: string[]): string {
  return `### ${escaped(sentenceCase(title))}\n\n${rows.join("\n")}`;
}

function fenced(rows: string[]): string[] {
  const runs = rows.flatMap((row) => row.match(/`+/g) ?? []);
  const fence = "`".repeat(runs.reduce((most, { length }) => Math.max(most, length + 1), 3));
  return [`${fence}text`, ...rows, fence];
}

function regionItems(region: RegionFacts): string[] {
  const indent = "  ".repeat(region.depth);
  return [
    `${indent}- **${rangeText(region.lines)}** ${verdictOf(region)}: ${escaped(region.summary)}`,
    ...region.details.map((detail) => `${indent}  - ${escaped(detail)}`),
  ];
}

function variableRow(variable: VariableFacts): string {
  const cells = [
    nameOf(variable),
    variable.summary,
    linesText(variable.set),
    linesText(variable.read),
  ];
  return `| ${cells.map(escaped).join(" | ")} |`;
}
