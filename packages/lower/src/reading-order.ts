// The machine works a statement out as it reads it, so what stands before a fault still happens.
import type { Formula } from "@ungoto/syntax/parse/tree";
import { StatementFault, type Context } from "./context.ts";
import { isHarmless } from "./ir/effects.ts";
import type { Expression } from "./ir/expression.ts";
import type { Value } from "./values.ts";

export interface Operand {
  formula: Formula;
  value: Value;
  /** Working it out would stop the run for want of a host, and hide the listing's own fault. */
  isForeign: boolean;
}

/** Lowers a formula, and notes its value as pending in place of its parts. */
export function noting<Lowered extends Value>(
  context: Context,
  formula: Formula,
  lower: () => Lowered,
): Lowered {
  const { steps, diagnostics, dialect } = context;
  const [depth, reported] = [steps.pending.length, diagnostics.length];
  const value = lower();
  steps.pending.splice(depth, Infinity, {
    formula,
    value,
    isForeign: diagnostics.length > reported,
  });
  const { mostPending = Infinity } = dialect.strings;
  if (dialect.errors.tooComplex && steps.pending.filter(isTemporary).length > mostPending) {
    const message = `This machine can hold only ${mostPending} strings while it works out a formula.`;
    throw new StatementFault("other", dialect.errors.tooComplex, message, formula);
  }
  return value;
}

function isTemporary({ formula, value }: Operand): boolean {
  return value.type === "string" && formula.kind !== "reference";
}

/** Takes what is pending at a fault, as far as it can fail or change anything. */
export function takeEvaluated({ steps }: Context, fault: StatementFault): Expression[] {
  const reached = ({ formula }: Operand): boolean =>
    fault.kind !== "type" || formula.start < fault.at.end;
  return steps.pending
    .splice(0)
    .filter((operand) => reached(operand) && !operand.isForeign)
    .map(({ value }) => value.expression)
    .filter((expression) => !isHarmless(expression));
}
