import type { Expression, ExpressionOf } from "@ungoto/lower/ir";
import { DEFAULT_BOUND } from "./checks.ts";
import { Evaluation } from "./evaluate.ts";
import { split } from "./refine.ts";
import type { Arrays } from "./value.ts";

/** What is known at one place. Expressions need not be the program's own. */
export class Facts extends Evaluation {
  /** What is known if the condition comes out so; undefined if it cannot. */
  supposing(condition: Expression, outcome: boolean): Facts | undefined {
    const refined = split(this, condition)[outcome ? 0 : 1];
    return refined && new Facts(refined.store, this.world);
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
