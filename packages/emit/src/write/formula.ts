import { operandsOf, type Expression } from "@ungoto/lower/ir";
import { writeExpression } from "./expression.ts";
import type { Writer } from "./writer.ts";

const FEWEST_HELPERS = 3;

function isHelper(expression: Expression): boolean {
  return (
    expression.kind === "arithmetic" && !!expression.helper && expression.helper.result !== "string"
  );
}

function countHelpers(expression: Expression): number {
  let count = Number(isHelper(expression));
  for (const operand of operandsOf(expression)) count += countHelpers(operand);
  return count;
}

/** Whether one helper's call holds many, itself included. */
function isObscured(expression: Expression): boolean {
  if (isHelper(expression)) return countHelpers(expression) >= FEWEST_HELPERS;
  return operandsOf(expression).some(isObscured);
}

/** Comments that give, with plain operators, the formulas that helpers make hard to read. */
export function writeFormulas(writer: Writer, expressions: readonly Expression[]): void {
  writer.asFormula = true;
  for (const expression of expressions) {
    if (isObscured(expression)) writer.addComments([writeExpression(writer, expression).plain]);
  }
  writer.asFormula = false;
}
