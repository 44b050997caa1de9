// The machine works a statement out as it reads it, so what stands before a fault still happens.
import type { Formula } from "@ungoto/syntax/parse";
import { StatementFault, type Context } from "../context.ts";
import { isHarmless } from "../ir/effects.ts";
import type { Expression } from "../ir/expression.ts";
import type { Operand, Value } from "../value.ts";

/** Lowers a formula, and notes its value as pending in place of its parts. */
export function noting<Written extends Formula, Lowered extends Value>(
  context: Context,
  formula: Written,
  lower: (context: Context, formula: Written) => Lowered,
): Lowered {
  const { steps, diagnostics } = context;
  const { pending, count } = steps;
  const reported = diagnostics.length;
  const value = lower(context, formula);
  const below = steps.count === count ? pending : undefined;
  steps.pending = { formula, value, isForeign: diagnostics.length > reported, below };
  if (isTemporary(steps.pending)) requireRoom(context, formula);
  return value;
}

function isTemporary({ formula, value }: Operand): boolean {
  return value.type === "string" && formula.kind !== "reference";
}

function requireRoom({ steps, dialect }: Context, formula: Formula): void {
  const { mostPending = Infinity } = dialect.strings;
  let count = 0;
  for (let one = steps.pending; one; one = one.below) if (isTemporary(one)) count++;
  if (count <= mostPending || !dialect.errors.tooComplex) return;
  const message = `This machine can hold only ${mostPending} strings while it works out a formula.`;
  throw new StatementFault("other", dialect.errors.tooComplex, message, formula);
}

/** Takes what is pending at a fault, as far as it can fail or change anything. */
export function takeEvaluated({ steps }: Context, fault: StatementFault): Expression[] {
  const taken: Expression[] = [];
  for (; steps.pending; steps.pending = steps.pending.below) {
    const { formula, value, isForeign } = steps.pending;
    const isReached = fault.kind !== "type" || formula.start < fault.at.end;
    if (isReached && !isForeign && !isHarmless(value.expression)) taken.push(value.expression);
  }
  return taken.reverse();
}
