import { operandsOf, type Expression } from "@ungoto/lower/ir";
import { lineComment } from "../comments/comment-text.ts";
import { unmarked } from "../format/marks.ts";
import { writeExpression } from "./expression.ts";
import type { Writer } from "./writer.ts";

const FEWEST_HELPERS = 3;

function isHelper(expression: Expression): boolean {
  return (
    expression.kind === "arithmetic" && !!expression.helper && expression.helper.result !== "string"
  );
}

/** The most helpers that one outermost helper call holds, itself included. */
function nestedHelpers(expression: Expression, isInside = false): number {
  const counts = isHelper(expression) || isInside;
  const inner = operandsOf(expression).map((operand) => nestedHelpers(operand, counts));
  if (!counts) return inner.reduce((most, count) => Math.max(most, count), 0);
  return inner.reduce((sum, count) => sum + count, Number(isHelper(expression)));
}

/** Comments that give, with plain operators, the formulas that helpers make hard to read. */
export function writeFormulas(writer: Writer, expressions: Expression[]): string[] {
  return expressions
    .filter((expression) => nestedHelpers(expression) >= FEWEST_HELPERS)
    .map((expression) => {
      const plain = { ...writer, asFormula: true, imports: new Set<string>() };
      return lineComment(unmarked(writeExpression(plain, expression)));
    });
}
