import {
  actionOf,
  insertAfter,
  insertBefore,
  textOf,
  type Program,
  type SourceStatement,
  type Step,
} from "@ungoto/lower/ir";
import { tell } from "./calls.ts";
import type { PlannedStatement } from "./plan.ts";

/** The step at which each statement is entered. Inserting before it leaves that so. */
export function entrancesOf({ steps, entry }: Program): Map<SourceStatement, Step> {
  const entrances = new Map<SourceStatement, Step>();
  for (const step of steps) {
    if (step !== entry && !entrances.has(step.origin)) entrances.set(step.origin, step);
  }
  return entrances;
}

function placeOf({ line, start }: SourceStatement): string {
  const { row, column } = line.locate(start, start + 1);
  return `${line.number}:${row}:${column}`;
}

export function describeStatements({ statements, steps, listing }: Program): PlannedStatement[] {
  const asking = new Set(
    steps
      .filter(({ operation }) => actionOf(operation)?.kind === "input")
      .map(({ origin }) => origin),
  );
  let ordinal = 0;
  return statements.map((statement, index) => {
    const { line, start, keyword } = statement;
    ordinal = statements[index - 1]?.line === line ? ordinal + 1 : 0;
    return {
      line: line.number,
      ordinal,
      place: placeOf(statement),
      text: listing.display(textOf(statement)).trim(),
      rest: listing.display(line.text.slice(start)).trim(),
      asks: asking.has(statement) || keyword.includes("INPUT"),
    };
  });
}

export function reportStatements(program: Program, entrances: Iterable<Step>): void {
  for (const step of entrances) insertBefore(program, step, tell("reach", step.origin.index));
}

/** Where these operations lead is not among their successors. */
const LEAVING = new Set(["return", "end", "restart", "next"]);

/** Reports each time that control leaves a line, other than by GOSUB. */
export function reportLeaving(program: Program, line: number): void {
  const isInside = (step: Step): boolean => step.origin.line.number === line;
  for (const step of program.steps.filter(isInside)) {
    if (step === program.entry) continue;
    if (LEAVING.has(step.operation.kind)) {
      insertBefore(program, step, tell("leave"));
      continue;
    }
    step.next.forEach((next, way) => {
      if (!isInside(next)) insertAfter(program, step, tell("leave"), way);
    });
  }
}
