import { reach } from "../graph/search.ts";
import type { Loop } from "../program.ts";

/** An entry of the machine's stack; `null` is its bottom, or the latest GOSUB. */
type Entry = Loop | null;

/** What a search down the stack can meet. */
export interface Search {
  found: Loop[];
  /** Loops that can lie above a found one, and so are dropped. */
  above: Loop[];
  canMiss: boolean;
}

/**
 * Every stack of open loops that a step can be reached with. Listing the stacks would take
 * exponential room, so they are kept as the paths of a graph, from `tops` down to the bottom.
 */
export class OpenLoops {
  static readonly none = new OpenLoops(new Set([null]), new Map());

  private readonly tops: ReadonlySet<Entry>;
  private readonly under: ReadonlyMap<Loop, ReadonlySet<Entry>>;

  private constructor(tops: ReadonlySet<Entry>, under: ReadonlyMap<Loop, ReadonlySet<Entry>>) {
    this.tops = tops;
    this.under = under;
  }

  /** The loops that can be open. */
  get loops(): Loop[] {
    return [...this.under.keys()];
  }

  /** Looks for the loop with this key, or for the innermost. */
  search(key: string | undefined, innermostOnly = false): Search {
    const matches = (entry: Entry): entry is Loop =>
      entry !== null && (key === undefined || entry.key === key);
    const met = reach(this.tops, (entry) =>
      matches(entry) || (innermostOnly && !isWhile(entry)) ? [] : this.below(entry),
    );
    const found = [...met].filter(matches);
    const blocks = (entry: Entry): boolean => !matches(entry) && !isWhile(entry);
    const canMiss = innermostOnly ? [...met].some(blocks) : met.has(null);
    const passed = innermostOnly ? [...met].filter(isWhile) : met;
    return { found, above: this.leadingTo(found, passed), canMiss };
  }

  /** After a FOR, which first drops any loop with its key and all those above that. */
  open(loop: Loop): OpenLoops {
    const { found, canMiss } = this.search(loop.key);
    let rest: OpenLoops | undefined;
    for (const old of found)
      rest = this.from(this.below(old)).without(loop.key)?.join(rest) ?? rest;
    if (canMiss) rest = this.without(loop.key)?.join(rest) ?? rest;
    const { tops, under } = rest ?? OpenLoops.none;
    return new OpenLoops(new Set([loop]), new Map(under).set(loop, tops));
  }

  /** After a NEXT that finds `loop` and goes round again. */
  resume(loop: Loop): OpenLoops {
    return this.from(new Set([loop]));
  }

  /** After `loop` has run out. */
  close(loop: Loop): OpenLoops {
    return this.from(this.below(loop)).without(loop.key) ?? OpenLoops.none;
  }

  /** The stacks of both. It is `other` itself when this adds nothing to that. */
  join(other: OpenLoops | undefined): OpenLoops {
    if (!other || other === this) return this;
    const tops = union(other.tops, this.tops);
    let grown: Map<Loop, ReadonlySet<Entry>> | undefined;
    for (const [loop, entries] of this.under) {
      const known = other.under.get(loop);
      const joined = known ? union(known, entries) : entries;
      if (joined !== known) (grown ??= new Map(other.under)).set(loop, joined);
    }
    return tops === other.tops && !grown ? other : new OpenLoops(tops, grown ?? other.under);
  }

  private below(entry: Entry): ReadonlySet<Entry> {
    return (entry && this.under.get(entry)) ?? new Set();
  }

  private from(tops: ReadonlySet<Entry>): OpenLoops {
    const under = new Map<Loop, ReadonlySet<Entry>>();
    for (const entry of reach(tops, (above) => this.below(above))) {
      if (entry) under.set(entry, this.below(entry));
    }
    return new OpenLoops(tops, under);
  }

  /** Only the stacks with no loop of this key, if there are any. */
  private without(key: string): OpenLoops | undefined {
    if (this.loops.every((loop) => loop.key !== key)) return this;
    const others = this.loops.filter((loop) => loop.key !== key);
    const kept = new Set<Entry>([null, ...this.leadingTo([null], others)]);
    const keep = (entries: ReadonlySet<Entry>): Set<Entry> =>
      new Set([...entries].filter((entry) => kept.has(entry)));
    const tops = keep(this.tops);
    const under = new Map(others.map((loop) => [loop, keep(this.below(loop))]));
    return tops.size > 0 ? new OpenLoops(tops, under).from(tops) : undefined;
  }

  /** Those of `through` from which a path among them leads down to one of `goals`. */
  private leadingTo(goals: Entry[], through: Iterable<Entry>): Loop[] {
    const leading = new Set(goals);
    const candidates = [...through].reverse();
    for (let size = -1; size !== leading.size;) {
      size = leading.size;
      for (const entry of candidates) {
        if (leading.has(entry)) continue;
        if ([...this.below(entry)].some((lower) => leading.has(lower))) leading.add(entry);
      }
    }
    return [...leading].slice(goals.length) as Loop[];
  }
}

/** A search for the innermost FOR passes over these. */
function isWhile(entry: Entry): boolean {
  return entry !== null && !entry.advance;
}

function union(known: ReadonlySet<Entry>, more: ReadonlySet<Entry>): ReadonlySet<Entry> {
  if (known === more) return known;
  for (const entry of more) if (!known.has(entry)) return new Set([...known, ...more]);
  return known;
}
