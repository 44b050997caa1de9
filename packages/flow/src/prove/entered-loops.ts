import {
  callFlowOf,
  isRepeatable,
  isSame,
  mapDeep,
  numberLiteral,
  opposite,
  somePart,
  variablesIn,
  type Expression,
  type Step,
} from "@ungoto/lower/ir";
import type { Values } from "../values/analyse-values.ts";
import { keptByWrapping, type Model } from "../values/arithmetic.ts";
import type { Facts } from "../values/facts.ts";
import { magnitudeOf } from "../values/numbers.ts";
import { limitTestOf, operationOf } from "../values/patterns.ts";
import type { Proving } from "./proof.ts";

/**
 * Marks each FOR whose test holds on entry, so that the at-least-once rule cannot matter.
 *
 * Before: let j = i; do { ...; j++; } while (j <= i + 3);
 * After:  for (let j = i; j <= i + 3; j++) { ... }
 */
export function markEnteredLoops({ program, values }: Proving): void {
  let predecessors: ((step: Step) => Step[]) | undefined;
  for (const step of program.steps) {
    const { operation } = step;
    const facts = operation.kind === "for" ? values.before(step) : undefined;
    if (operation.kind !== "for" || !facts) continue;
    const { test } = operation.loop;
    const isEntered =
      !facts.supposing(test, false) ||
      holdsByOffsets(
        asComparison(test, facts),
        step,
        (predecessors ??= callFlowOf(program).predecessors),
        values,
      );
    if (isEntered) step.operation = { ...operation, entered: true };
  }
}

function asComparison(test: Expression, facts: Facts): Expression {
  const past = test.kind === "not" ? limitTestOf(test.operand, facts) : undefined;
  return past ? opposite(past) : test;
}

/** Puts the FOR's own assignments into its test, to see if both ends are offsets from one value. */
function holdsByOffsets(
  test: Expression,
  opener: Step,
  predecessors: (step: Step) => Step[],
  values: Values,
): boolean {
  let first = opener;
  let written = test;
  for (let from = predecessors(first); from.length === 1; from = predecessors(first)) {
    const { operation, origin } = from[0];
    if (origin !== opener.origin || operation.kind !== "act") break;
    const { action } = operation;
    if (action.kind === "assign" && action.target.kind === "variable") {
      const { variable } = action.target;
      // A DEF FN body is out of reach of the substitution.
      const isHidden = (part: Expression): boolean =>
        part.kind === "userCall" && variablesIn(part).has(variable);
      if (somePart(written, isHidden)) return false;
      written = mapDeep(written, (part) => (isSame(part, action.target) ? action.value : part));
    } else if (action.kind !== "evaluate") {
      break;
    }
    first = from[0];
  }
  const facts = values.before(first);
  if (!facts || written.kind !== "compare") return false;
  const { operator, left, right } = written;
  if (operator !== "<=" && operator !== ">=") return false;
  const [lows, highs] = (operator === "<=" ? [left, right] : [right, left]).map(asOffsets);
  return lows.some((low) => highs.some((high) => isNoHigher(low, high, facts, values.world)));
}

interface Offset {
  base: Expression;
  offset: Expression;
}

/** The ways to see one end of a loop as a sum. */
function asOffsets(end: Expression): Offset[] {
  const whole = { base: end, offset: numberLiteral(0) };
  const sum = operationOf(end, "+", "-");
  if (!sum) return [whole];
  const { left: base, operator, right } = sum;
  return [whole, { base, offset: operator === "+" ? right : { kind: "negate", operand: right } }];
}

/** Rounding keeps the order of two sums with the same first operand. */
function isNoHigher(low: Offset, high: Offset, facts: Facts, model: Model): boolean {
  if (!isSame(low.base, high.base) || !isRepeatable(low.base)) return false;
  const [lower, higher] = [facts.numbersOf(low.offset), facts.numbersOf(high.offset)];
  const base = facts.numbersOf(low.base);
  if ([lower, higher].some((offset) => keptByWrapping(base, offset, model).length > 0))
    return false;
  return lower.max <= higher.min && magnitudeOf(lower) + magnitudeOf(higher) < 2 ** 100;
}
