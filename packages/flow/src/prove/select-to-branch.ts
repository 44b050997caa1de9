import {
  isHarmless,
  mapOperands,
  numberLiteral,
  operandsOf,
  type Expression,
  type ExpressionOf,
  type OperationOf,
  type Step,
} from "@ungoto/lower/ir";
import { onlyMemberOf } from "../values/numbers.ts";
import type { Evidence, Proving } from "./proof.ts";

/**
 * Before: switch (-(x > 5 ? -1 : 0)) { case 1: ...; default: ... }     from ON -(X>5) GOTO
 * After:  if (x > 5) ... else ...
 */
export function turnSelectsToBranches(proving: Proving): void {
  for (const step of proving.program.steps) {
    if (step.operation.kind === "select") turn(step, step.operation, proving.evidenceAt(step));
  }
}

function turn(step: Step, operation: OperationOf<"select">, evidence: Evidence): void {
  const truths = outermostTruths(operation.value);
  if (truths.length !== 1) return;
  const [truth] = truths;
  const targetIf = (truthValue: number): Step | undefined => {
    const put = (part: Expression): Expression =>
      part === truth ? numberLiteral(truthValue) : mapOperands(part, put);
    const value = put(operation.value);
    const only = isHarmless(value) ? onlyMemberOf(evidence.numbersOf(value)) : undefined;
    if (only === undefined) return undefined;
    const index = operation.cases.indexOf(only);
    return step.next[index < 0 ? operation.cases.length : index];
  };
  const [then, otherwise] = [targetIf(evidence.machine.trueValue), targetIf(0)];
  if (!then || !otherwise) return;
  step.operation = { kind: "branch", condition: truth.operand };
  step.next = [then, otherwise];
}

function outermostTruths(expression: Expression): ExpressionOf<"truth">[] {
  if (expression.kind === "truth") return [expression];
  return expression.kind === "conditional" ? [] : operandsOf(expression).flatMap(outermostTruths);
}
