import {
  actionOf,
  evaluatedBy,
  operandsOf,
  type Expression,
  type ExpressionOf,
  type Operation,
} from "@ungoto/lower/ir";
import type { Range } from "@ungoto/syntax/builtin";
import { evaluateWhole } from "./evaluate.ts";
import { between, inRange, type Numbers } from "./numbers.ts";
import { isCheck } from "./patterns.ts";
import { constrainWhole } from "./refine.ts";
import type { Possible, Store } from "./store.ts";
import type { Arrays } from "./value.ts";
import { arrayOf, type World } from "./world.ts";

export const DEFAULT_BOUND = 10;
/** Every machine that works out a DIM's bound at run time takes it as a 16-bit integer. */
const COMPUTED_BOUND = between(0, 32767, 1);

/** What is known once a step has passed the checks that it is sure to make. */
export function afterChecks(operation: Operation, before: Store, world: World): Possible {
  const action = actionOf(operation);
  // INPUT changes variables between its checks, and can skip them.
  if (action?.kind === "input") return before;
  const store = afterEach(evaluatedBy(operation), before, world);
  return action?.kind === "assign" && action.target.kind === "element"
    ? afterSubscripts(action.target, store, world)
    : store;
}

function afterEach(parts: Expression[], before: Possible, world: World): Possible {
  let store = before;
  for (let at = 0; at < parts.length; at++) store = afterPart(parts[at], store, world);
  return store;
}

function afterPart(part: Expression, before: Possible, world: World): Possible {
  const { kind } = part;
  if (kind === "variable" || kind === "number" || kind === "string") return before;
  if (kind === "logical" || kind === "conditional")
    return afterPart(operandsOf(part)[0], before, world);
  const store = afterEach(operandsOf(part), before, world);
  if (kind === "element") return afterSubscripts(part, store, world);
  if (kind !== "builtin" || !isCheck(part)) return store;
  const { meaning, range } = part.builtin;
  return meaning === "fail"
    ? undefined
    : passing(part.args[0], inRange(range as Range), store, world);
}

function afterSubscripts(
  { array, subscripts }: ExpressionOf<"element">,
  before: Possible,
  world: World,
): Possible {
  if (!before || world.machine.negativeSubscripts) return before;
  const known = arrayOf(array, before, world);
  let store: Possible = before;
  for (let at = 0; at < subscripts.length; at++) {
    store = passing(subscripts[at], between(0, highest(known, at), 1), store, world);
  }
  return store;
}

/** What is known once a DIM has accepted these bounds. */
export function afterBounds(bounds: Expression[], before: Store, world: World): Possible {
  return bounds
    .filter((bound) => bound.kind !== "number")
    .reduce<Possible>((store, bound) => passing(bound, COMPUTED_BOUND, store, world), before);
}

function passing(argument: Expression, range: Numbers, store: Possible, world: World): Possible {
  if (!store) return undefined;
  const { min, max } = evaluateWhole(argument, store, world);
  if (min >= range.min && max <= range.max) return store;
  return constrainWhole(argument, range, world.machine.toWhole, store, world);
}

/** The highest subscript that can be valid in one of an array's dimensions. */
export function highest({ bounds, bare }: Arrays, dimension: number): number {
  if (bounds === "unknown") return Infinity;
  return Math.max(bounds?.[dimension]?.max ?? 0, bare ? DEFAULT_BOUND : 0);
}
