import {
  actionOf,
  evaluatedBy,
  operandsOf,
  type Expression,
  type ExpressionOf,
  type Operation,
} from "@ungoto/lower/ir";
import { evaluateWhole } from "./evaluate.ts";
import { between, inRange, type Numbers } from "./numbers.ts";
import { callOf } from "./patterns.ts";
import { constrainWhole, type Possible } from "./refine.ts";
import type { Store } from "./store.ts";
import type { Arrays } from "./value.ts";
import { arrayOf, type World } from "./world.ts";

/** A part of a step that stops the program unless its operands are in range. */
export type Check = ExpressionOf<"element" | "builtin">;

export const DEFAULT_BOUND = 10;
/** Every machine that works out a DIM's bound at run time takes it as a 16-bit integer. */
const COMPUTED_BOUND = between(0, 32767, 1);

/** The checks that a step is sure to have passed when it is done. */
export function checksOf(operation: Operation): Check[] {
  const action = actionOf(operation);
  // INPUT changes variables between its checks, and can skip them.
  if (action?.kind === "input") return [];
  const checks: Check[] = [];
  const visit = (part: Expression): void => {
    const isLazy = part.kind === "logical" || part.kind === "conditional";
    (isLazy ? operandsOf(part).slice(0, 1) : operandsOf(part)).forEach(visit);
    const check = part.kind === "element" ? part : callOf(part, "whole", "fail");
    if (check) checks.push(check);
  };
  evaluatedBy(operation).forEach(visit);
  if (action?.kind === "assign" && action.target.kind === "element") checks.push(action.target);
  return checks;
}

/** What is known once the checks are passed. */
export function afterChecks(checks: Check[], before: Store, world: World): Possible {
  let store: Possible = before;
  for (const check of checks) {
    if (!store) break;
    if (check.kind === "element") {
      if (world.machine.negativeSubscripts) continue;
      const array = arrayOf(check.array, store, world);
      store = check.subscripts.reduce<Possible>(
        (known, it, index) => passing(it, between(0, highest(array, index), 1), known, world),
        store,
      );
    } else if (check.builtin.meaning === "fail") {
      return undefined;
    } else if (check.builtin.range) {
      store = passing(check.args[0], inRange(check.builtin.range), store, world);
    }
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
