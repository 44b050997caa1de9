import type { Expression, ExpressionOf, Variable } from "@ungoto/lower/ir";
import { DEFAULT_BOUND } from "./checks.ts";
import { evaluate, evaluateNumber, evaluateWhole } from "./evaluate.ts";
import type { Numbers } from "./numbers.ts";
import { split } from "./refine.ts";
import type { Store } from "./store.ts";
import type { Arrays, Value } from "./value.ts";
import { arrayOf, type World } from "./world.ts";

/** What is known at one place. Expressions need not be the program's own. */
export class Facts {
  private readonly store: Store;
  private readonly world: World;

  constructor(store: Store, world: World) {
    this.store = store;
    this.world = world;
  }

  /** All that it can give; a boolean gives 1 or 0. */
  valueOf(expression: Expression): Value {
    return evaluate(expression, this.store, this.world);
  }

  numbersOf(expression: Expression): Numbers {
    return evaluateNumber(expression, this.store, this.world);
  }

  /** All that it can come to as a subscript, or wherever else the machine makes it whole. */
  wholeOf(expression: Expression): Numbers {
    return evaluateWhole(expression, this.store, this.world);
  }

  arrayOf(array: Variable): Arrays {
    return arrayOf(array, this.store, this.world);
  }

  /** What is known if the condition comes out so; undefined if it cannot. */
  supposing(condition: Expression, outcome: boolean): Facts | undefined {
    const refined = split(condition, this.store, this.world)[outcome ? 0 : 1];
    return refined && new Facts(refined, this.world);
  }

  /** Whether the element is sure to exist, and using it cannot upset a later DIM. */
  isInBounds({ array, subscripts }: ExpressionOf<"element">): boolean {
    const limits = this.world.defaultSized.has(array)
      ? subscripts.map(() => DEFAULT_BOUND)
      : sureBounds(this.arrayOf(array));
    return (
      limits?.length === subscripts.length &&
      subscripts.every((subscript, index) => {
        const { min, max } = this.wholeOf(subscript);
        return min >= this.world.machine.lowestSubscript && max <= limits[index];
      })
    );
  }
}

function sureBounds({ bounds, bare }: Arrays): number[] | undefined {
  return bare || bounds === "unknown" ? undefined : bounds?.map(({ min }) => min);
}
