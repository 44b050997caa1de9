import { rangeText, wrapped } from "../text/words.ts";
import type { Explanation, RegionFacts, VariableFacts } from "./explanation.ts";
import { linesText, nameOf, verdictOf, writeReport } from "./report.ts";

const WIDTH = 100;

export function writeText(explanation: Explanation): string {
  const width = explanation.variables.reduce((most, it) => Math.max(most, nameOf(it).length), 0);
  return writeReport(explanation, {
    title: (text) => text,
    heading: (text) => text.toUpperCase(),
    titled: (title, rows) => [title, ...rows.map((row) => `  ${row}`)],
    region: regionRows,
    code: (rows) => rows,
    variables: (variables) => variables.flatMap((it) => variableRows(it, width)),
    fact: (text) => hanging("", text),
  });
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
