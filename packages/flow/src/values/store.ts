import type { Variable } from "@ungoto/lower/ir";
import type { Contents } from "./value.ts";

/**
 * What every variable can hold at one place. It is a tree that is never changed, so that stores
 * share most of their parts, and comparing two costs only as much as they differ.
 */
export type Store = readonly (Store | Contents)[];

/** A set of variables, in the shape of a store. */
export type Mask = (Mask | true | undefined)[];

const BITS = 4;
const WIDTH = 1 << BITS;

/** Gives each variable its place in the stores of one program. */
export class Layout {
  private readonly slots = new Map<Variable, number>();
  private readonly topShift: number;

  constructor(variables: Iterable<Variable>) {
    for (const variable of variables) this.slots.set(variable, this.slots.size);
    let shift = 0;
    while (WIDTH << shift < this.slots.size) shift += BITS;
    this.topShift = shift;
  }

  filled(contentsOf: (variable: Variable) => Contents): Store {
    let level: Store = [...this.slots.keys()].map(contentsOf);
    for (let shift = 0; shift < this.topShift; shift += BITS) {
      const parts = level;
      level = Array.from({ length: Math.ceil(parts.length / WIDTH) }, (_, index) =>
        parts.slice(index * WIDTH, (index + 1) * WIDTH),
      );
    }
    return level;
  }

  /** Undefined for a variable that the program did not have when it was analysed. */
  get(store: Store, variable: Variable): Contents | undefined {
    const slot = this.slots.get(variable);
    return slot === undefined ? undefined : this.at(store, slot);
  }

  at(store: Store, slot: number): Contents {
    let part = store;
    for (let shift = this.topShift; shift > 0; shift -= BITS) {
      part = part[(slot >> shift) % WIDTH] as Store;
    }
    return part[slot % WIDTH] as Contents;
  }

  set(store: Store, variable: Variable, contents: Contents): Store {
    const slot = this.slots.get(variable);
    return slot === undefined ? store : this.put(store, slot, contents);
  }

  put(store: Store, slot: number, contents: Contents): Store {
    return replaced(store, slot, this.topShift, contents);
  }

  slotOf(variable: Variable): number {
    return this.slots.get(variable) as number;
  }

  maskOf(variables: Iterable<Variable>): Mask {
    const mask: Mask = [];
    for (const variable of variables) {
      const slot = this.slotOf(variable);
      let part = mask;
      for (let shift = this.topShift; shift > 0; shift -= BITS) {
        part = (part[(slot >> shift) % WIDTH] ??= []) as Mask;
      }
      part[slot % WIDTH] = true;
    }
    return mask;
  }
}

function replaced(store: Store, slot: number, shift: number, contents: Contents): Store {
  const index = (slot >> shift) % WIDTH;
  const part = shift ? replaced(store[index] as Store, slot, shift - BITS, contents) : contents;
  if (part === store[index]) return store;
  const copy = store.slice();
  copy[index] = part;
  return copy;
}

/**
 * Combines the two wherever they differ, within `mask` if one is given. The result is `first`
 * itself if nothing in it changes.
 */
export function combine(
  first: Store,
  second: Store,
  merge: (first: Contents, second: Contents) => Contents,
  mask?: Mask,
): Store {
  if (first === second) return first;
  let copy: (Store | Contents)[] | undefined;
  let isSecond = true;
  for (let index = 0; index < first.length; index++) {
    const mine = first[index];
    const theirs = second[index];
    if (mine === theirs) continue;
    let merged = mine;
    if (!mask || mask[index]) {
      merged = Array.isArray(mine)
        ? combine(mine, theirs as Store, merge, mask?.[index] as Mask | undefined)
        : merge(mine as Contents, theirs as Contents);
    }
    if (merged !== theirs) isSecond = false;
    if (merged !== mine) (copy ??= first.slice())[index] = merged;
  }
  if (!copy) return first;
  return isSecond ? second : copy;
}
