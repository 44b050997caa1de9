// A wide number has more bits than a double. It exists only within an expression, where the graph
// counts it as a `number`, until `settleWide` has handed each to something that can take it.
import type { Builtin } from "@ungoto/syntax";
import type { Expression } from "./expression.ts";

/** The runtime's counterparts of what the graph does with plain numbers. */
export interface WideRules {
  operators: Record<string, Builtin | undefined>;
  /** By the meaning of the builtin that each replaces. */
  functions: Partial<Record<NonNullable<Builtin["meaning"]>, Builtin>>;
  /** Gives a number that is to 0 as its first argument is to its second. */
  compare: Builtin;
  /** Gives a double that rounds, to anything shorter, just as its argument would. */
  toNumber: Builtin;
  /** Rounds to a double. */
  toDouble: Builtin;
  /** `(counter, step, limit)`: NEXT, giving an infinity if only rounding keeps it in the loop. */
  nextSingle: Builtin;
  nextDouble: Builtin;
  /** `(counter, limit)`: the limit in place of that infinity. */
  loopEnd: Builtin;
}

/** Whether the helper or builtin at its top can give a wide number. */
export function givesWide(expression: Expression): boolean {
  if (expression.kind === "arithmetic") return expression.helper?.givesWide === true;
  return expression.kind === "builtin" && expression.builtin.givesWide === true;
}

/** The same before it is settled, when a minus, ABS, INT or FIX may be above the wide part. */
export function mayBeWide(expression: Expression): boolean {
  if (expression.kind === "negate") return mayBeWide(expression.operand);
  const passesOn =
    expression.kind === "builtin" &&
    ["absolute", "floor", "truncate"].includes(expression.builtin.meaning ?? "");
  return passesOn ? mayBeWide(expression.args[0]) : givesWide(expression);
}
