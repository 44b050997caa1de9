import type { Expression, ExpressionOf, Variable } from "@ungoto/lower/ir";
import { DEFAULT_BOUND } from "./checks.ts";
import { evaluate, evaluateNumber, evaluateWhole } from "./evaluate.ts";
import type { Numbers } from "./numbers.ts";
import { split } from "./refine.ts";
import type { Store } from "./store.ts";
import type { Arrays, Value } from "./value.ts";
import { arrayOf, type World } from "./world.ts";

/** What is known at one place. Expressions need not be the program's own. */
export interface Facts {
  /** All that it can give; a boolean gives 1 or 0. */
  valueOf(expression: Expression): Value;
  numbersOf(expression: Expression): Numbers;
  /** All that it can come to as a subscript, or wherever else the machine makes it whole. */
  wholeOf(expression: Expression): Numbers;
  arrayOf(array: Variable): Arrays;
  /** What is known if the condition comes out so; undefined if it cannot. */
  supposing(condition: Expression, outcome: boolean): Facts | undefined;
  /** Whether the element is sure to exist, and using it cannot upset a later DIM. */
  isInBounds(element: ExpressionOf<"element">): boolean;
}

export function factsFrom(store: Store, world: World): Facts {
  return {
    valueOf: (expression) => evaluate(expression, store, world),
    numbersOf: (expression) => evaluateNumber(expression, store, world),
    wholeOf: (expression) => evaluateWhole(expression, store, world),
    arrayOf: (array) => arrayOf(array, store, world),
    supposing(condition, outcome) {
      const refined = split(condition, store, world)[outcome ? 0 : 1];
      return refined && factsFrom(refined, world);
    },
    isInBounds({ array, subscripts }) {
      const limits = world.defaultSized.has(array)
        ? subscripts.map(() => DEFAULT_BOUND)
        : sureBounds(arrayOf(array, store, world));
      return (
        limits?.length === subscripts.length &&
        subscripts.every((subscript, index) => {
          const { min, max } = evaluateWhole(subscript, store, world);
          return min >= world.machine.lowestSubscript && max <= limits[index];
        })
      );
    },
  };
}

function sureBounds({ bounds, bare }: Arrays): number[] | undefined {
  return bare || bounds === "unknown" ? undefined : bounds?.map(({ min }) => min);
}
