import { isRepeatable, isSame } from "../effects.ts";
import { numberLiteral, opposite, type Expression } from "../expression.ts";
import { predecessorsIn } from "../graph/search.ts";
import type { Program, Step } from "../program.ts";
import type { Values } from "../values/analyse-values.ts";
import type { Facts } from "../values/facts.ts";
import { magnitudeOf } from "../values/numbers.ts";
import { callOf, limitTestOf, operationOf } from "../values/patterns.ts";
import { mapDeep, somePart } from "../walk.ts";

/**
 * Marks each FOR whose test holds on entry, so that the at-least-once rule cannot matter.
 *
 * Before: let j = i; do { ...; j++; } while (j <= i + 3);
 * After:  for (let j = i; j <= i + 3; j++) { ... }
 */
export function markEnteredLoops(program: Program, values: Values): void {
  const predecessors = predecessorsIn(program.steps, (step) =>
    step.operation.kind === "call" ? [step.operation.callee, ...step.next] : step.next,
  );
  for (const step of program.steps) {
    const { operation } = step;
    const facts = operation.kind === "for" ? values.before(step) : undefined;
    if (operation.kind !== "for" || !facts) continue;
    const { test } = operation.loop;
    const isEntered =
      !facts.supposing(test, false) ||
      holdsByOffsets(asComparison(test, facts), step, predecessors, values);
    if (isEntered) step.operation = { ...operation, entered: true };
  }
}

function asComparison(test: Expression, facts: Facts): Expression {
  const past = test.kind === "not" ? limitTestOf(test.operand, facts.numbersOf) : undefined;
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
    if (operation.action.kind !== "assign" || operation.action.target.kind !== "variable") break;
    const { target, value } = operation.action;
    written = mapDeep(written, (part) => (isSame(part, target) ? value : part));
    first = from[0];
  }
  const facts = values.before(first);
  // A DEF FN body can read the loop's variable, out of reach of the substitution.
  if (!facts || written.kind !== "compare" || somePart(written, (it) => it.kind === "userCall")) {
    return false;
  }
  const { operator, left, right } = written;
  if (operator !== "<=" && operator !== ">=") return false;
  const [low, high] = (operator === "<=" ? [left, right] : [right, left]).map(asOffset);
  const isStored = low.base.kind === "variable" || low.base.kind === "element";
  if (!isStored || !isSame(low.base, high.base) || !isRepeatable(low.base)) return false;
  const [lower, higher] = [facts.numbersOf(low.offset), facts.numbersOf(high.offset)];
  return lower.max <= higher.min && magnitudeOf(lower) + magnitudeOf(higher) < 2 ** 100;
}

function asOffset(end: Expression): { base: Expression; offset: Expression } {
  const bare = callOf(end, "narrow")?.args[0] ?? end;
  const sum = operationOf(bare, "+", "-");
  if (!sum) return { base: bare, offset: numberLiteral(0) };
  const { left: base, operator, right } = sum;
  return { base, offset: operator === "+" ? right : { kind: "negate", operand: right } };
}
