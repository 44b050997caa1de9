import type { Variable } from "@ungoto/lower/ir";
import { Pool } from "./pool.ts";
import type { Contents } from "./value.ts";

/**
 * What every variable can hold at one place, as numbers in the pool. Most stores are one change to
 * the store below. Where paths meet, or the changes pile up, a store is made into a tree. Trees are
 * never changed and share most of their parts, so comparing two costs only as much as they differ.
 */
export interface Store {
  tree: Tree | undefined;
  below: Store | undefined;
  /** It is no further than this above a tree. */
  height: number;
  slot: number;
  id: number;
}

/** Undefined stands for a place that control cannot reach. */
export type Possible = Store | undefined;

type Tree = (Tree | number)[];

/** A set of variables, in the shape of a tree. */
export type Mask = (Mask | true | undefined)[];

/** Gives one of the pool's numbers for two that differ. */
type Merge = (first: number, second: number) => number;

const BITS = 4;
const WIDTH = 1 << BITS;
const MOST_CHANGES = 6;

/** Gives each variable its place in the stores of one program. */
export class Layout {
  readonly slots: ReadonlyMap<Variable, number>;
  readonly pool: Pool;
  private readonly topShift: number;

  constructor(slots: ReadonlyMap<Variable, number>, pool = new Pool()) {
    this.slots = slots;
    this.pool = pool;
    let shift = 0;
    while (WIDTH << shift < slots.size) shift += BITS;
    this.topShift = shift;
  }

  filled(contentsOf: (variable: Variable) => Contents): Store {
    let level: Tree = [];
    for (const variable of this.slots.keys()) level.push(this.pool.idOf(contentsOf(variable)));
    for (let shift = 0; shift < this.topShift; shift += BITS) {
      const parts = level;
      level = [];
      for (let at = 0; at < parts.length; at += WIDTH) level.push(parts.slice(at, at + WIDTH));
    }
    return storeOf(level);
  }

  at(store: Store, slot: number): number {
    for (; store.below !== undefined; store = store.below) if (store.slot === slot) return store.id;
    let part = store.tree as Tree;
    for (let shift = this.topShift; shift > 0; shift -= BITS) {
      part = part[(slot >> shift) % WIDTH] as Tree;
    }
    return part[slot % WIDTH] as number;
  }

  put(store: Store, slot: number, id: number): Store {
    if (store.height === MOST_CHANGES) this.treeOf(store);
    return { tree: undefined, below: store, height: store.height + 1, slot, id };
  }

  maskOf(slots: Iterable<number>): Mask {
    const mask: Mask = [];
    for (const slot of slots) {
      let part = mask;
      for (let shift = this.topShift; shift > 0; shift -= BITS) {
        part = (part[(slot >> shift) % WIDTH] ??= []) as Mask;
      }
      part[slot % WIDTH] = true;
    }
    return mask;
  }

  /**
   * Merges the two wherever they differ, within `mask` if one is given. It gives `first` itself if
   * that changes nothing. `merged` is a store that has been merged into `first` already.
   */
  combine(first: Store, second: Store, merge: Merge, mask?: Mask, merged = first): Store {
    if (first === second || mask?.length === 0) return first;
    const mine = this.treeOf(first);
    const theirs = this.treeOf(second);
    const tree = combined(mine, theirs, this.treeOf(merged), merge, mask);
    return tree === mine ? first : tree === theirs ? second : storeOf(tree);
  }

  /** The store is changed, though not what it says. */
  private treeOf(store: Store): Tree {
    if (store.tree !== undefined) return store.tree;
    let base = store;
    while (base.below !== undefined) base = base.below;
    store.tree = this.applied(store, base.tree as Tree);
    store.below = undefined;
    store.height = 0;
    return store.tree;
  }

  /** Makes the store's changes, oldest first, copying each part of `base` at most once. */
  private applied({ below, slot, id }: Store, base: Tree): Tree {
    if (below === undefined) return base;
    let tree = this.applied(below, base);
    if (tree === base) tree = base.slice();
    let part = tree;
    for (let shift = this.topShift, shared = base; shift > 0; shift -= BITS) {
      const index = (slot >> shift) % WIDTH;
      shared = shared[index] as Tree;
      if (part[index] === shared) part[index] = shared.slice();
      part = part[index] as Tree;
    }
    part[slot % WIDTH] = id;
    return tree;
  }
}

function storeOf(tree: Tree): Store {
  return { tree, below: undefined, height: 0, slot: 0, id: 0 };
}

function combined(first: Tree, second: Tree, merged: Tree, merge: Merge, mask?: Mask): Tree {
  let copy: Tree | undefined;
  let isSecond = true;
  for (let index = 0; index < first.length; index++) {
    const mine = first[index];
    const theirs = second[index];
    if (mine === theirs) continue;
    let part = mine;
    if (theirs !== merged[index] && (mask === undefined || mask[index] !== undefined)) {
      part =
        typeof mine === "number"
          ? merge(mine, theirs as number)
          : combined(mine, theirs as Tree, merged[index] as Tree, merge, mask?.[index] as Mask);
    }
    if (part !== theirs) isSecond = false;
    if (part !== mine) (copy ??= first.slice())[index] = part;
  }
  if (copy === undefined) return first;
  return isSecond ? second : copy;
}
