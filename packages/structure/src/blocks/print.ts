import { printAction, printExpression } from "@ungoto/lower/ir";
import { printRoutine, printStatements } from "../tree/print.ts";
import type { Block, Exit, Graph } from "./graph.ts";
import { blocksOf } from "./regions.ts";

/** The graph as text, for contributors. */
export function printBlocks(graph: Graph): string {
  const blocks = blocksOf(graph);
  const names = new Map(blocks.map((block, at) => [block, `b${at}`]));
  const rowsOf = (block: Block): string[] => {
    const { items, exit, next, origin, heads } = block;
    const onward = next.length > 0 ? ` -> ${next.map((to) => names.get(to)).join(" ")}` : "";
    return [
      `${names.get(block)}: line ${origin.line.number}${heads ? `, heads ${heads.key}` : ""}`,
      ...items.map(({ action }) => `  ${printAction(action)}`),
      `  ${printExit(exit)}${onward}`,
    ];
  };
  return [printRoutine(graph.routine), ...blocks.flatMap(rowsOf)].join("\n");
}

function printExit(exit: Exit): string {
  switch (exit.kind) {
    case "goto":
      return "goto";
    case "branch":
      return `branch ${printExpression(exit.condition)}`;
    case "select":
      return `select ${printExpression(exit.value)} of ${exit.cases.map(printExpression).join(", ")}`;
    case "attempt":
      return `attempt ${exit.items.map(({ action }) => printAction(action)).join("; ")}`;
    case "stop":
      return printStatements([exit.statement]);
  }
}
