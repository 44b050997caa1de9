import { searchFrom, type Lists, type Search } from "./depth-first.ts";

/**
 * The dominator tree of what an entry reaches, by Georgiadis's semi-NCA method. Most graphs are
 * small and short-lived, and for those plain arrays are cheaper to make than typed ones.
 */
export class Dominators<Node> {
  /** Reverse postorder. */
  readonly order: Node[] = [];
  private readonly search: Search<Node>;
  // These tables go by the search's numbers.
  private readonly ranks: number[];
  private readonly parents: number[];
  /** A node's subtree is the `sizes[number]` places from `starts[number]` on, in preorder. */
  private readonly starts: number[];
  private readonly sizes: number[];
  private childLists: (Node[] | undefined)[] | undefined;
  private predecessorLists: (Node[] | undefined)[] | undefined;

  constructor(entry: Node, successors: Lists<Node>) {
    const { nodes, finished } = (this.search = searchFrom(entry, successors));
    const count = nodes.length;
    const ranks = (this.ranks = finished.slice());
    for (let rank = 0; rank < count; rank++) {
      const number = finished[count - 1 - rank];
      ranks[number] = rank;
      this.order.push(nodes[number]);
    }
    const parents = (this.parents = immediateDominators(this.search));
    const sizes = (this.sizes = ranks.slice().fill(1));
    const starts = (this.starts = ranks.slice());
    for (let number = count - 1; number > 0; number--) {
      starts[number] = sizes[parents[number]];
      sizes[parents[number]] += sizes[number];
    }
    for (let number = 1; number < count; number++) starts[number] += starts[parents[number]];
  }

  has(node: Node): boolean {
    return this.search.numbers.has(node);
  }

  /** Its place in `order`, or -1. */
  rank(node: Node): number {
    const number = this.search.numbers.get(node);
    return number === undefined ? -1 : this.ranks[number];
  }

  /** In `order`, once for each edge. */
  readonly predecessors = (node: Node): Node[] => {
    const { nodes, numbers, lastEdges, sources, earlierEdges } = this.search;
    const number = numbers.get(node);
    if (number === undefined) return [];
    const lists = (this.predecessorLists ??= new Array<Node[]>(nodes.length));
    if (lists[number]) return lists[number];
    const ranks: number[] = [];
    for (let edge = lastEdges[number]; edge >= 0; edge = earlierEdges[edge]) {
      ranks.push(this.ranks[sources[edge]]);
    }
    if (ranks.length > 1) ranks.sort((first, second) => first - second);
    return (lists[number] = ranks.map((rank) => this.order[rank]));
  };

  /** The nearest other node on every path to this one. The entry is its own parent. */
  parent(node: Node): Node {
    return this.search.nodes[this.parents[this.numberOf(node)]];
  }

  /** In `order`. */
  children(node: Node): Node[] {
    if (!this.childLists) {
      const { nodes, finished } = this.search;
      this.childLists = new Array<Node[]>(nodes.length);
      for (let at = nodes.length - 2; at >= 0; at--) {
        const parent = this.parents[finished[at]];
        const list = this.childLists[parent];
        if (list) list.push(nodes[finished[at]]);
        else this.childLists[parent] = [nodes[finished[at]]];
      }
    }
    return this.childLists[this.numberOf(node)] ?? [];
  }

  /** Whether every path to `node` passes `gate`, or it is `gate`. */
  dominates(gate: Node, node: Node): boolean {
    const above = this.search.numbers.get(gate);
    const below = this.search.numbers.get(node);
    if (above === undefined || below === undefined) return false;
    const offset = this.starts[below] - this.starts[above];
    return offset >= 0 && offset < this.sizes[above];
  }

  /** The nearest node that dominates both. */
  common(first: Node, second: Node): Node {
    let one = this.numberOf(first);
    for (let other = this.numberOf(second); one !== other;) {
      if (one > other) one = this.parents[one];
      else other = this.parents[other];
    }
    return this.search.nodes[one];
  }

  private numberOf(node: Node): number {
    return this.search.numbers.get(node) ?? -1;
  }
}

function immediateDominators<Node>(search: Search<Node>): number[] {
  const { spanning, lastEdges, earlierEdges, sources } = search;
  const semi = spanning.slice();
  const least = spanning.slice();
  const ancestors = spanning.slice();
  const parents = spanning.slice();
  const path: number[] = [];
  for (let node = spanning.length - 1; node > 0; node--) {
    for (let edge = lastEdges[node]; edge >= 0; edge = earlierEdges[edge]) {
      const source = sources[edge];
      for (let at = source; at > node && ancestors[at] > node; at = ancestors[at]) path.push(at);
      while (path.length > 0) {
        const at = path.pop() as number;
        least[at] = Math.min(least[at], least[ancestors[at]]);
        ancestors[at] = ancestors[ancestors[at]];
      }
      semi[node] = Math.min(semi[node], source > node ? least[source] : source);
    }
    least[node] = semi[node];
  }
  for (let node = 1; node < spanning.length; node++) {
    while (parents[node] > semi[node]) parents[node] = parents[parents[node]];
  }
  return parents;
}
