import {
  actionOf,
  evaluatedBy,
  operandsOf,
  type Expression,
  type ExpressionOf,
  type Operation,
} from "@ungoto/lower/ir";
import type { Range } from "@ungoto/syntax";
import type { Evaluation } from "./evaluate.ts";
import { between, inRange, type Numbers } from "./numbers.ts";
import { isCheck } from "./patterns.ts";
import { constrainWhole, type Known } from "./refine.ts";
import type { Arrays } from "./value.ts";

export const DEFAULT_BOUND = 10;
/** Every machine that works out a DIM's bound at run time takes it as a 16-bit integer. */
const COMPUTED_BOUND = between(0, 32767, 1);

/** What is known once a step has passed the checks that it is sure to make. */
export function afterChecks(operation: Operation, before: Evaluation): Known {
  const action = actionOf(operation);
  // INPUT changes variables between its checks, and can skip them.
  if (action?.kind === "input") return before;
  const known = evaluatedBy(operation).reduce(afterPart, before);
  const target = action?.kind === "assign" ? action.target : undefined;
  return target?.kind === "element" ? afterSubscripts(known, target) : known;
}

function afterPart(before: Known, part: Expression): Known {
  const { kind } = part;
  if (kind === "variable" || kind === "number" || kind === "string") return before;
  if (kind === "logical" || kind === "conditional") return afterPart(before, operandsOf(part)[0]);
  const known = operandsOf(part).reduce(afterPart, before);
  if (kind === "element") return afterSubscripts(known, part);
  if (kind !== "builtin" || !isCheck(part)) return known;
  const { meaning, range } = part.builtin;
  return meaning === "fail" ? undefined : passing(known, part.args[0], inRange(range as Range));
}

function afterSubscripts(before: Known, { array, subscripts }: ExpressionOf<"element">): Known {
  if (!before || before.world.machine.negativeSubscripts || array.plainRank) return before;
  const state = before.arrayOf(array);
  return subscripts.reduce<Known>(
    (known, subscript, at) => passing(known, subscript, between(0, highest(state, at), 1)),
    before,
  );
}

/** What is known once a DIM has accepted these bounds. */
export function afterBounds(before: Known, bounds: Expression[]): Known {
  const computed = bounds.filter((bound) => bound.kind !== "number");
  return computed.reduce((known, bound) => passing(known, bound, COMPUTED_BOUND), before);
}

function passing(known: Known, argument: Expression, range: Numbers): Known {
  if (!known) return undefined;
  const { min, max } = known.wholeOf(argument);
  if (min >= range.min && max <= range.max) return known;
  return constrainWhole(known, argument, range);
}

/** The highest subscript that can be valid in one of an array's dimensions. */
export function highest({ bounds, bare }: Arrays, dimension: number): number {
  if (bounds === "unknown") return Infinity;
  return Math.max(bounds?.[dimension]?.max ?? 0, bare ? DEFAULT_BOUND : 0);
}
