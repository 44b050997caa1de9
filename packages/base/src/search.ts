// Graphlib's searches recurse, which a listing of many thousand lines would not survive.

export type Successors<Node> = (node: Node) => Iterable<Node>;

/** Everything that can be reached from `starts`, themselves included. */
export function reach<Node>(starts: Iterable<Node>, successors: Successors<Node>): Set<Node> {
  const found = new Set(starts);
  for (const node of found) for (const next of successors(node)) found.add(next);
  return found;
}

/** Each node before its successors, back edges aside. Earlier successors tend to come later. */
export function reversePostorder<Node>(entry: Node, successors: Successors<Node>): Node[] {
  const order: Node[] = [];
  const seen = new Set([entry]);
  const path = [{ node: entry, rest: successors(entry)[Symbol.iterator]() }];
  while (path.length > 0) {
    const { node, rest } = path[path.length - 1];
    const next = rest.next();
    if (next.done) {
      order.push(node);
      path.pop();
    } else if (!seen.has(next.value)) {
      seen.add(next.value);
      path.push({ node: next.value, rest: successors(next.value)[Symbol.iterator]() });
    }
  }
  return order.reverse();
}

/** The predecessors of each node, once for each edge. */
export function predecessorsIn<Node>(
  nodes: Iterable<Node>,
  successors: Successors<Node>,
): (node: Node) => Node[] {
  const found = new Map<Node, Node[]>();
  for (const node of nodes) for (const next of successors(node)) append(found, next, node);
  return (node) => found.get(node) ?? [];
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** The strongly connected parts among `nodes` that hold a cycle, by Kosaraju's method. */
export function cyclesIn<Node>(nodes: Set<Node>, successors: Successors<Node>): Set<Node>[] {
  const inside = (node: Node): Node[] => [...successors(node)].filter((next) => nodes.has(next));
  const predecessors = predecessorsIn(nodes, inside);
  const order = reversePostorder<Node | undefined>(undefined, (node) =>
    node === undefined ? nodes : inside(node),
  ).slice(1) as Node[];
  const taken = new Set<Node>();
  const cycles: Set<Node>[] = [];
  for (const node of order) {
    if (taken.has(node)) continue;
    const part = reach([node], (member) => predecessors(member).filter((from) => !taken.has(from)));
    for (const member of part) taken.add(member);
    if (part.size > 1 || predecessors(node).includes(node)) cycles.push(part);
  }
  return cycles;
}
