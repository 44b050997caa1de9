import { canFail, hasEffect, isHarmless, type Expression } from "@ungoto/lower/ir";
import { isShort } from "../values/arithmetic.ts";
import { canBe, includesNumbers, inRange } from "../values/numbers.ts";
import { callOf, scaledDrawOf } from "../values/patterns.ts";
import type { Evidence } from "./proof.ts";

/**
 * Before: Math.floor(add(mul(rnd(1), 6), 1))     Math.floor(mul(6, rnd(1))) + 1
 * After:  randomInt(6, 1)                        randomInt(6) + 1
 *
 * The 1 on the right stays outside: adding it first rounds, which now and then changes the draw.
 */
export function nameRandomInteger(
  expression: Expression,
  evidence: Evidence,
): Expression | undefined {
  const { idioms, guardBits } = evidence.machine;
  const floored = flooredBy(expression, evidence);
  const pattern = floored && scaledDrawOf(floored);
  if (!pattern || !idioms.randomInteger || (guardBits && !pattern.inOrder)) return undefined;
  const { draw, count, offset } = pattern;
  if (!alwaysDraws(draw.args[0], idioms.randomInteger.isDraw, evidence)) return undefined;

  // The helper's arguments are now worked out before the draw, and in its own order.
  const args = offset ? [count, offset] : [count];
  if (args.some(hasEffect) || (evidence.proving.resumes && args.some(canFail))) return undefined;
  const isExchanged = !pattern.inOrder && offset !== undefined;
  if (isExchanged && !args.some(isHarmless)) return undefined;
  // A sum that wraps does so at a slightly different size for each order.
  const { sumsWrap } = evidence.machine;
  if (isExchanged && sumsWrap && !args.every((it) => isShort(evidence.numbersOf(it))))
    return undefined;
  const { builtin } = idioms.randomInteger;
  return { kind: "builtin", builtin, args, span: expression.span };
}

/** RND goes by its argument's sign, so it is enough to try each sign that this can have. */
function alwaysDraws(
  argument: Expression | undefined,
  isDraw: (argument: number | undefined) => boolean,
  evidence: Evidence,
): boolean {
  if (!argument) return isDraw(undefined);
  const numbers = evidence.numbersOf(argument);
  const samples = [numbers.min, numbers.max, ...(canBe(numbers, 0) ? [0] : [])];
  return isHarmless(argument) && samples.every((sample) => isDraw(sample));
}

/** What `expression` takes the floor of, if that is all it does. */
function flooredBy(expression: Expression, evidence: Evidence): Expression | undefined {
  const call = callOf(expression, "floor", "whole");
  if (!call) return undefined;
  const { meaning, range } = call.builtin;
  if (meaning === "floor") return call.args[0];
  const passes = range && includesNumbers(inRange(range), evidence.wholeOf(call.args[0]));
  return passes && evidence.machine.toWhole === "floor" ? call.args[0] : undefined;
}
