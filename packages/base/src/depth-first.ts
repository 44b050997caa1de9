export type Lists<Node> = (node: Node) => readonly Node[];

/** A depth-first search, with each node numbered in the order in which it was met. */
export interface Search<Node> {
  nodes: Node[];
  numbers: Map<Node, number>;
  /** The node that each was met from. */
  spanning: number[];
  /** Postorder. */
  finished: number[];
  /** The edges into a node make a chain, from the last that was followed down to -1. */
  lastEdges: number[];
  earlierEdges: number[];
  sources: number[];
}

export function searchFrom<Node>(entry: Node, successors: Lists<Node>): Search<Node> {
  const nodes = [entry];
  const numbers = new Map<Node, number>().set(entry, 0);
  const spanning = [0];
  const finished: number[] = [];
  const lastEdges = [-1];
  const earlierEdges: number[] = [];
  const sources: number[] = [];
  const lists = [successors(entry)];
  const cursors = [0];
  for (let at = 0, depth = 0; depth >= 0;) {
    if (cursors[depth] === lists[depth].length) {
      finished.push(at);
      at = spanning[at];
      depth--;
      continue;
    }
    const node = lists[depth][cursors[depth]++];
    const known = numbers.get(node);
    earlierEdges.push(known === undefined ? -1 : lastEdges[known]);
    lastEdges[known ?? nodes.length] = sources.push(at) - 1;
    if (known !== undefined) continue;
    spanning.push(at);
    at = nodes.push(node) - 1;
    numbers.set(node, at);
    lists[++depth] = successors(node);
    cursors[depth] = 0;
  }
  return { nodes, numbers, spanning, finished, lastEdges, earlierEdges, sources };
}
