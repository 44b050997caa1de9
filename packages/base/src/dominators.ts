import { append } from "./search.ts";

type Successors<Node> = (node: Node) => readonly Node[];

/** The dominator tree of what an entry reaches, by Georgiadis's semi-NCA method. */
export class Dominators<Node> {
  /** Reverse postorder. */
  readonly order: Node[];
  readonly predecessors: (node: Node) => Node[];
  private readonly ranks: Map<Node, number>;
  private readonly parents: Int32Array;
  private readonly childLists = new Map<Node, Node[]>();
  /** A node's subtree is the `sizes[rank]` places from `starts[rank]` on, in preorder. */
  private readonly starts: Int32Array;
  private readonly sizes: Int32Array;

  constructor(entry: Node, successors: Successors<Node>) {
    const { nodes, numbers, targets, spanning, finished } = searchFrom(entry, successors);
    const count = nodes.length;
    const rankOf = new Int32Array(count);
    this.order = finished.reverse().map((number, rank) => {
      rankOf[number] = rank;
      numbers.set(nodes[number], rank);
      return nodes[number];
    });
    this.ranks = numbers;
    const sources = nodes.map((): number[] => []);
    for (const from of finished) for (const to of targets[from]) sources[to].push(from);
    const lists: Node[][] = [];
    this.predecessors = (node) => {
      const number = finished[this.rank(node)];
      return number === undefined ? [] : (lists[number] ??= sources[number].map((at) => nodes[at]));
    };
    this.parents = new Int32Array(count);
    immediateDominators(sources, spanning).forEach((parent, number) => {
      this.parents[rankOf[number]] = rankOf[parent];
    });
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
}

/** A depth-first search, with each node numbered in the order in which it was met. */
interface Search<Node> {
  nodes: Node[];
  numbers: Map<Node, number>;
  targets: number[][];
  /** The node that each was met from. */
  spanning: number[];
  /** Postorder. */
  finished: number[];
}

function searchFrom<Node>(entry: Node, successors: Successors<Node>): Search<Node> {
  const search: Search<Node> = {
    nodes: [entry],
    numbers: new Map([[entry, 0]]),
    targets: [[]],
    spanning: [0],
    finished: [],
  };
  const { nodes, numbers, targets, spanning, finished } = search;
  const onward = [successors(entry)];
  for (let at = 0; finished.length < nodes.length;) {
    if (targets[at].length === onward[at].length) {
      finished.push(at);
      at = spanning[at];
      continue;
    }
    const node = onward[at][targets[at].length];
    const number = numbers.get(node) ?? nodes.length;
    targets[at].push(number);
    if (number < nodes.length) continue;
    nodes.push(node);
    numbers.set(node, number);
    targets.push([]);
    spanning.push(at);
    onward.push(successors(node));
    at = number;
  }
  return search;
}

function immediateDominators(sources: number[][], spanning: number[]): number[] {
  const semi = spanning.map((_, number) => number);
  const [least, ancestors, parents] = [[...semi], [...spanning], [...spanning]];
  const path: number[] = [];
  for (let node = spanning.length - 1; node > 0; node--) {
    for (const source of sources[node]) {
      for (let at = source; at > node && ancestors[at] > node; at = ancestors[at]) path.push(at);
      for (let at; (at = path.pop()) !== undefined;) {
        least[at] = Math.min(least[at], least[ancestors[at]]);
        ancestors[at] = ancestors[ancestors[at]];
      }
      semi[node] = Math.min(semi[node], least[source]);
    }
    least[node] = semi[node];
  }
  for (let node = 1; node < spanning.length; node++) {
    while (parents[node] > semi[node]) parents[node] = parents[parents[node]];
  }
  return parents;
}
