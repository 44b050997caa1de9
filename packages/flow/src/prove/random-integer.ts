import { canFail, hasEffect, isRepeatable } from "../effects.ts";
import { constantOf, numberLiteral, type Expression } from "../expression.ts";
import { inRange, includesNumbers } from "../values/numbers.ts";
import { callOf, scaledDrawOf } from "../values/patterns.ts";
import type { Evidence } from "./proof.ts";

/**
 * Before: Math.floor(add(mul(rnd(1), 6), 1))     Math.floor(mul(6, rnd(1))) + 1
 * After:  randomInt(6, 1)                        randomInt(6, 0) + 1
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
  const { draw, count, offset = numberLiteral(0) } = pattern;
  const [argument] = draw.args;
  const seed = argument && constantOf(argument);
  if ((argument && seed === undefined) || !idioms.randomInteger.isDraw(seed)) return undefined;

  // The helper's arguments are now worked out before the draw, and in its own order.
  const args = [count, offset];
  if (args.some(hasEffect) || (evidence.resumes && args.some(canFail))) return undefined;
  if (!pattern.inOrder && args.every((part) => canFail(part) || !isRepeatable(part))) return;
  const { builtin } = idioms.randomInteger;
  return { kind: "builtin", builtin, args, span: expression.span };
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
