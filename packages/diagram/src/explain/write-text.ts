import { rangeText, sentenceCase, wrapped } from "../text/words.ts";
import type { Explanation, RegionFacts, VariableFacts } from "./explanation.ts";
import { byRoutine, linesText, nameOf, pseudocodeRows } from "./report.ts";
import { subroutineFacts, verdictOf } from "./report.ts";

const WIDTH = 100;

export function writeText(explanation: Explanation): string {
  const { name, dialect, regions, pseudocode, variables, subroutines } = explanation;
  const nameWidth = variables.reduce((most, each) => Math.max(most, nameOf(each).length), 0);
  const sections: [string, string[][]][] = [
    ["OUTLINE", byRoutine(regions).map((own) => titled(own[0].routine, own.flatMap(regionRows)))],
    [
      "PSEUDOCODE",
      pseudocode.map((procedure) => titled(procedure.title, pseudocodeRows(procedure))),
    ],
    [
      "VARIABLES",
      variables.length > 0 ? [variables.flatMap((it) => variableRows(it, nameWidth))] : [],
    ],
    [
      "SUBROUTINES",
      subroutines.map((it) =>
        titled(
          it.title,
          subroutineFacts(it).flatMap((row) => hanging("", row)),
        ),
      ),
    ],
  ];
  const paragraphs = sections.flatMap(([heading, own]) =>
    own.length > 0 ? [[heading], ...own] : [],
  );
  return `${[[`${name} (${dialect})`], ...paragraphs].map((rows) => rows.join("\n")).join("\n\n")}\n`;
}

function titled(title: string, rows: string[]): string[] {
  return [sentenceCase(title), ...rows.map((row) => `  ${row}`)];
}

/** The text after a margin, wrapped under itself. */
function hanging(margin: string, text: string): string[] {
  const rows = wrapped(text, Math.max(WIDTH - 2 - margin.length, 40), "  ");
  return rows.map((row, place) => (place === 0 ? margin : " ".repeat(margin.length)) + row);
}

function regionRows(region: RegionFacts): string[] {
  const margin = `${rangeText(region.lines).padEnd(11)}  ${"  ".repeat(region.depth)}`;
  return [
    ...hanging(margin, `${verdictOf(region)}: ${region.summary}`),
    ...region.details.flatMap((detail) => hanging(" ".repeat(margin.length + 2), detail)),
  ];
}

function variableRows(variable: VariableFacts, nameWidth: number): string[] {
  const margin = `  ${nameOf(variable).padEnd(nameWidth)}  `;
  const places = [
    variable.set.length > 0 ? `Set at ${linesText(variable.set)}.` : [],
    variable.read.length > 0 ? `Read at ${linesText(variable.read)}.` : [],
  ];
  const blank = " ".repeat(margin.length);
  return [...hanging(margin, variable.summary), ...hanging(blank, places.flat().join(" "))];
}
