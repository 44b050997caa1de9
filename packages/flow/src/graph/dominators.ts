import { append, predecessorsIn, reversePostorder, type Successors } from "./search.ts";

/** The dominator tree of what an entry reaches, by Cooper, Harvey and Kennedy's method. */
export class Dominators<Node> {
  /** Reverse postorder. */
  readonly order: Node[];
  readonly predecessors: (node: Node) => Node[];
  private readonly ranks = new Map<Node, number>();
  private readonly parents: Int32Array;
  private readonly childLists = new Map<Node, Node[]>();
  /** A node's subtree is the `sizes[rank]` places from `starts[rank]` on, in preorder. */
  private readonly starts: Int32Array;
  private readonly sizes: Int32Array;

  constructor(entry: Node, successors: Successors<Node>) {
    this.order = reversePostorder(entry, successors);
    this.order.forEach((node, rank) => this.ranks.set(node, rank));
    this.predecessors = predecessorsIn(this.order, successors);
    const count = this.order.length;
    this.parents = new Int32Array(count).fill(-1);
    this.findParents();
    this.sizes = new Int32Array(count).fill(1);
    this.starts = new Int32Array(count);
    for (let rank = count - 1; rank > 0; rank--) this.sizes[this.parents[rank]] += this.sizes[rank];
    const free = new Int32Array(count).fill(1);
    for (let rank = 1; rank < count; rank++) {
      const parent = this.parents[rank];
      append(this.childLists, this.order[parent], this.order[rank]);
      this.starts[rank] = this.starts[parent] + free[parent];
      free[parent] += this.sizes[rank];
    }
  }

  has(node: Node): boolean {
    return this.ranks.has(node);
  }

  rank(node: Node): number {
    return this.ranks.get(node) ?? -1;
  }

  /** The nearest other node on every path to this one. The entry is its own parent. */
  parent(node: Node): Node {
    return this.order[this.parents[this.rank(node)]];
  }

  children(node: Node): Node[] {
    return this.childLists.get(node) ?? [];
  }

  /** Whether every path to `node` passes `gate`, or it is `gate`. */
  dominates(gate: Node, node: Node): boolean {
    const rank = this.rank(gate);
    const offset = this.starts[this.rank(node)] - this.starts[rank];
    return offset >= 0 && offset < this.sizes[rank];
  }

  /** The nearest node that dominates both. */
  common(first: Node, second: Node): Node {
    return this.order[this.meet(this.rank(first), this.rank(second))];
  }

  private meet(first: number, second: number): number {
    while (first !== second) {
      if (first > second) first = this.parents[first];
      else second = this.parents[second];
    }
    return first;
  }

  private findParents(): void {
    // Taking the latest predecessors first keeps the climbs short when a node has many.
    const sources = this.order.map((node) =>
      this.predecessors(node)
        .map((from) => this.rank(from))
        .reverse(),
    );
    this.parents[0] = 0;
    for (let changed = true; changed;) {
      changed = false;
      for (let rank = 1; rank < sources.length; rank++) {
        let parent = -1;
        for (const from of sources[rank]) {
          if (this.parents[from] >= 0) parent = parent < 0 ? from : this.meet(parent, from);
        }
        changed ||= this.parents[rank] !== parent;
        this.parents[rank] = parent;
      }
    }
  }
}
