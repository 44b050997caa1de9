import type { Expression, ExpressionOf } from "@ungoto/lower/ir";
import { SIXTEEN_BITS, whole } from "@ungoto/syntax/dialects";
import { cannotFail } from "../values/arithmetic.ts";
import { hasPower } from "../values/number-functions.ts";
import { liesIn, magnitudeOf } from "../values/numbers.ts";
import { operationOf } from "../values/patterns.ts";
import type { Evidence } from "./proof.ts";

/**
 * Marks what cannot fail, which lets later passes move it or leave it out.
 *
 * Before: print("SCORE"); println(scores.get(i));
 * After:  println("SCORE", scores.get(i));
 */
export function markSafe(expression: Expression, evidence: Evidence): Expression | undefined {
  const { kind } = expression;
  if (kind !== "element" && kind !== "arithmetic" && kind !== "builtin") return undefined;
  if (expression.safe) return undefined;
  if (isSafe(expression, evidence)) return { ...expression, safe: true };
  const isUnsigned = (subscript: Expression): boolean =>
    liesIn(evidence.wholeOf(subscript), whole(0, SIXTEEN_BITS.max));
  return kind === "element" && expression.subscripts.every(isUnsigned)
    ? { ...expression, unsigned: true }
    : undefined;
}

/** The same for what is read. A cell that exists may still hold the other type. */
export function markSafeToRead(expression: Expression, evidence: Evidence): Expression | undefined {
  const mayMismatch = expression.kind === "element" && evidence.machine.cellsAreMixed;
  return mayMismatch ? undefined : markSafe(expression, evidence);
}

function isSafe(
  expression: ExpressionOf<"element" | "arithmetic" | "builtin">,
  evidence: Evidence,
): boolean {
  if (expression.kind === "element") return evidence.isInBounds(expression);
  if (expression.kind === "builtin") return isSafeCall(expression, evidence);
  const { operator, left, right, helper } = expression;
  if (!helper?.fails || helper.range || !operationOf(expression, operator)) return false;
  return cannotFail(operator, evidence.numbersOf(left), evidence.numbersOf(right), evidence.world);
}

function isSafeCall(call: ExpressionOf<"builtin">, evidence: Evidence): boolean {
  const { fails, domain, meaning, range } = call.builtin;
  const { args } = call;
  if (!fails) return false;
  if (meaning === "whole" && range) return liesIn(evidence.wholeOf(args[0]), range);
  if (meaning === "power") {
    const isBounded = magnitudeOf(evidence.numbersOf(call)) < evidence.machine.overflowLimit / 8;
    return isBounded && hasPower(evidence.numbersOf(args[0]), evidence.numbersOf(args[1]));
  }
  if (meaning === "narrow") {
    return magnitudeOf(evidence.numbersOf(args[0])) < evidence.machine.overflowLimit / 2;
  }
  return (
    domain !== undefined &&
    args.every((argument, index) => {
      const allowed = domain[index];
      const value = allowed && evidence.valueOf(argument);
      return !value || liesIn(value.kind === "string" ? value.length : value, allowed);
    })
  );
}
