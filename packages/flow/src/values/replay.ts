import {
  actionOf,
  evaluatedBy,
  targetsOf,
  variablesIn,
  writtenBy,
  type Operation,
  type Variable,
} from "@ungoto/lower/ir";
import type { Possible } from "./refine.ts";
import type { Layout, Store } from "./store.ts";

/** Most visits to a step bring news only of other variables. Its last work then still stands. */
export class Replay {
  private readonly operation: Operation;
  private readonly layout: Layout;
  /** The slots that it reads and those that it only writes, found at the second visit. */
  private read: number[] | undefined;
  private written: number[] = [];
  private before: Possible;
  private after: Possible[] = [];

  constructor(operation: Operation, layout: Layout) {
    this.operation = operation;
    this.layout = layout;
  }

  remember(before: Possible, after: Possible[]): void {
    this.before = before;
    this.after = after;
  }

  /** Whether all that the step reads is as it was when last worked out. */
  stands(store: Store): boolean {
    const { layout, before } = this;
    if (!before) return false;
    for (const slot of this.read ?? this.findSlots()) {
      if (layout.at(store, slot) !== layout.at(before, slot)) return false;
    }
    return true;
  }

  /** What `store` becomes on the way to one successor. */
  carry(store: Store, index: number): Possible {
    const { layout } = this;
    const after = this.after[index];
    if (!after) return undefined;
    let result = store;
    // A test or a check narrows the variables that it reads.
    for (const slot of this.read ?? []) result = layout.put(result, slot, layout.at(after, slot));
    for (const slot of this.written) result = layout.put(result, slot, layout.at(after, slot));
    return result;
  }

  private findSlots(): number[] {
    const read = new Set<Variable>();
    const action = actionOf(this.operation);
    for (const expression of evaluatedBy(this.operation)) variablesIn(expression, read);
    for (const target of action ? targetsOf(action) : []) {
      if (target.kind === "element" || action?.kind === "input") variablesIn(target, read);
    }
    const slotOf = (variable: Variable): number => this.layout.slotOf(variable);
    this.written = (action ? writtenBy(action) : []).filter((it) => !read.has(it)).map(slotOf);
    return (this.read = [...read].map(slotOf));
  }
}
