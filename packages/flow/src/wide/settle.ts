import {
  arithmetic,
  call,
  givesWide,
  mapOperands,
  mapOperation,
  numberLiteral,
  operandsOf,
  type Expression,
  type ExpressionOf,
  type WideRules,
} from "@ungoto/lower/ir";
import { withoutHelper } from "../prove/plain-operators.ts";
import type { Evidence, Proving } from "../prove/proof.ts";
import { magnitudeOf } from "../values/numbers.ts";
import { calculateWide } from "./bounds.ts";

/** Below this, the double that stands for a wide number has the same whole part. */
const WHOLE_PART_KEPT = 2 ** 51;

/**
 * Before: cdbl(addWide(count, 1))     divWide(a, b) < c                   tab(sqrWide(x))
 * After:  count + 1                   compareWide(divWide(a, b), c) < 0   tab(narrow(sqrWide(x)))
 */
export function settleWide(proving: Proving): void {
  const { steps, machine } = proving.program;
  const rules = machine.wide;
  if (!rules) return;
  for (const step of steps) {
    const evidence = proving.evidenceAt(step);
    step.operation = mapOperation(step.operation, (it) =>
      asPlain(settled(it, evidence, rules), rules),
    );
  }
}

function asPlain(expression: Expression, { toNumber }: WideRules): Expression {
  return givesWide(expression) ? call(toNumber, expression) : expression;
}

/** The facts are those of `written`, since nothing is known of what is made here. */
function settled(written: Expression, evidence: Evidence, rules: WideRules): Expression {
  if (written.kind === "variable" || written.kind === "number") return written;
  const part = mapOperands(written, (operand) => settled(operand, evidence, rules));
  if (!operandsOf(part).some(givesWide)) {
    if (part.kind === "builtin" && part.builtin === rules.toDouble) return part.args[0];
    const isExact =
      written.kind === "arithmetic" && givesWide(written) && fitsDouble(written, evidence);
    return isExact && part.kind === "arithmetic" ? withoutHelper(part) : part;
  }
  if (part.kind === "arithmetic" && rules.operators[part.operator])
    return { ...part, helper: rules.operators[part.operator], safe: part.safe || !part.helper };
  if (part.kind === "negate")
    return arithmetic("-", numberLiteral(0), part.operand, rules.operators["-"], part.span);
  if (part.kind === "compare")
    return { ...part, left: call(rules.compare, part.left, part.right), right: numberLiteral(0) };
  if (part.kind === "builtin") {
    const { meaning, takesWide } = part.builtin;
    if (takesWide) return part;
    const counterpart = meaning && rules.functions[meaning];
    const staysWide =
      meaning === "absolute" || magnitudeOf(evidence.numbersOf(written)) > WHOLE_PART_KEPT;
    if (counterpart && staysWide) return { ...part, builtin: counterpart };
  }
  return mapOperands(part, (operand) => asPlain(operand, rules));
}

function fitsDouble(sum: ExpressionOf<"arithmetic">, evidence: Evidence): boolean {
  const [left, right] = [evidence.numbersOf(sum.left), evidence.numbersOf(sum.right)];
  return calculateWide(sum.operator, left, right, evidence.world).exact;
}
