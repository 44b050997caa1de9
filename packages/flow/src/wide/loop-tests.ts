import {
  addStep,
  operandsOf,
  type Expression,
  type Loop,
  type Step,
  type WideRules,
} from "@ungoto/lower/ir";
import type { Builtin } from "@ungoto/syntax";
import type { Proving } from "../prove/proof.ts";
import type { Facts } from "../values/facts.ts";
import { callOf, operationOf } from "../values/patterns.ts";

/**
 * A machine with wide numbers tests a NEXT's sum before it rounds it. Where that can show, this
 * rewrites the loop and analyses again, since the values took it that every loop ends past its limit.
 *
 * Before: for (x = 0; x <= 1; x = single(x + step))
 * After:  for (x = 0; x <= 1; x = nextSingle(x, step, 1))     and then     x = loopEnd(x, 1)
 */
export function testUnroundedSums(proving: Proving): void {
  const rules = proving.program.machine.wide;
  while (rules && rewriteLoops(proving, rules)) proving.analyseAgain();
}

function rewriteLoops({ program, values }: Proving, rules: WideRules): boolean {
  const tests = new Map<Loop | undefined, Step>();
  for (const step of program.steps)
    if (step.operation.kind === "branch") tests.set(step.operation.repeats, step);

  const rewrites = program.steps.flatMap((next) => {
    const { operation } = next;
    if (operation.kind !== "act" || !operation.advances || operation.action.kind !== "assign")
      return [];
    const { action, advances } = operation;
    const [rounding, test, facts] = [
      callOf(action.value, "narrow"),
      tests.get(advances),
      values.at(next),
    ];
    const sum = rounding && operationOf(rounding.args[0], "+", "-");
    if (!sum || !facts || test?.operation.kind !== "branch") return [];
    const { condition } = test.operation;
    const limit = operandsOf(condition.kind === "not" ? condition.operand : condition)[1];
    const step: Expression =
      sum.operator === "-" ? { kind: "negate", operand: sum.right } : sum.right;
    const isDouble = rounding.builtin === rules.toDouble;
    if (endsExactly(facts, [sum.left, step], limit, isDouble ? 53 : 24)) return [];
    const on = (builtin: Builtin, ...args: Expression[]): typeof operation => ({
      kind: "act",
      action: { ...action, value: { kind: "builtin", builtin, args: [sum.left, ...args] } },
    });
    return () => {
      next.operation = {
        ...on(isDouble ? rules.nextDouble : rules.nextSingle, step, limit),
        advances,
      };
      test.next[1] = addStep(program, on(rules.loopEnd, limit), [test.next[1]], next.origin);
    };
  });
  for (const rewrite of rewrites) rewrite();
  return rewrites.length > 0;
}

/** Sums of whole numbers, halves and the like are exact until they outgrow the mantissa. */
function endsExactly(facts: Facts, terms: Expression[], limit: Expression, bits: number): boolean {
  const grain = Math.min(...terms.map((term) => facts.numbersOf(term).grain));
  const { min, max } = facts.numbersOf(limit);
  return grain > 0 && Math.max(min, -max) < 2 ** (bits - 1) * grain;
}
