import { rangeText } from "../text/words.ts";
import type { Explanation, VariableFacts } from "./explanation.ts";
import { linesText, nameOf, verdictOf, writeReport } from "./report.ts";

export function writeMarkdown(explanation: Explanation): string {
  return writeReport(explanation, {
    title: (text) => `# ${escaped(text)}`,
    heading: (text) => `## ${text}`,
    titled: (title, rows) => [`### ${escaped(title)}`, "", ...rows],
    region(region) {
      const indent = "  ".repeat(region.depth);
      return [
        `${indent}- **${rangeText(region.lines)}** ${verdictOf(region)}: ${escaped(region.summary)}`,
        ...region.details.map((detail) => `${indent}  - ${escaped(detail)}`),
      ];
    },
    code: fenced,
    variables: (variables) => [
      "| Variable | What it is | Set at | Read at |",
      "| --- | --- | --- | --- |",
      ...variables.map(variableRow),
    ],
    fact: (text) => [`- ${escaped(text)}`],
  });
}

function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>&|~$#]/g, "\\$&");
}

function fenced(rows: string[]): string[] {
  const runs = rows.flatMap((row) => row.match(/`+/g) ?? []);
  const fence = "`".repeat(runs.reduce((most, { length }) => Math.max(most, length + 1), 3));
  return [`${fence}text`, ...rows, fence];
}

function variableRow(facts: VariableFacts): string {
  const cells = [nameOf(facts), facts.summary, linesText(facts.set), linesText(facts.read)];
  return `| ${cells.map(escaped).join(" | ")} |`;
}
