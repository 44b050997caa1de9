import {
  arithmetic,
  call,
  typeOf,
  type Expression,
  type ExpressionOf,
  type Machine,
  type Program,
} from "@ungoto/lower/ir";
import type { Builtin } from "@ungoto/syntax";
import { total } from "@ungoto/syntax/dialects";
import { withoutHelper } from "../prove/plain-operators.ts";
import { madeWhole, rewriteUnwatched, wholeMaker } from "./unwatched.ts";

const TRUNCATE = total("Math.trunc", "number", { meaning: "truncate" });

/**
 * Takes away what only raises an error, unless a handler could trap that.
 *
 *     total / nonZero(count)    power(x, y)    concat(a, b)    =>    total / count    x ** y    a + b
 */
export function dropChecks(program: Program): void {
  rewriteUnwatched(program, (part) => {
    if (part.kind === "arithmetic" && part.helper && typeOf(part) !== "double")
      return withoutHelper(part);
    return part.kind === "builtin" ? unchecked(part, program.machine) : part;
  });
}

/** `Math.round` takes a negative half the other way from the machines that round. */
export function uncheckedWhole(builtin: Builtin, machine: Machine): Builtin | undefined {
  const isAlike = machine.toWhole === "floor" || (builtin.range?.min ?? -1) >= 0;
  return isAlike ? wholeMaker(machine) : undefined;
}

function unchecked(old: ExpressionOf<"builtin">, machine: Machine): Expression {
  const { builtin, args, span } = old;
  if (args.some((argument) => typeOf(argument) === "double")) return old;
  const [first, second] = args;
  const whole = (part: Expression): Expression =>
    typeOf(part) === "number" ? madeWhole(part, machine) : part;
  const trusted = { ...old, builtin: { ...builtin, fails: false } };
  switch (builtin.meaning) {
    case "nonZero":
    case "nonNegative":
    case "positive":
      return first;
    case "power":
      return arithmetic("**", first, second, undefined, span);
    case "whole": {
      const { range } = wholeMaker(machine);
      const maker = uncheckedWhole(builtin, machine) ?? { ...trusted.builtin, range };
      return { ...old, builtin: maker };
    }
    case "quotient":
      return call(TRUNCATE, arithmetic("/", whole(first), whole(second), undefined, span));
    case "remainder":
      return arithmetic("%", whole(first), whole(second), undefined, span);
    case "left":
    case "right":
    case "middle":
    case "character":
    case "repeated":
    case "blanks":
      return { ...trusted, args: args.map(whole) };
    case "textToNumber":
      return trusted;
    default:
      return builtin.domain && builtin.effect === "none" ? trusted : old;
  }
}
