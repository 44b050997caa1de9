// Graphlib's searches recurse, which a listing of many thousand lines would not survive.
import { searchFrom, type Lists } from "./depth-first.ts";
import { Edges } from "./edges.ts";

export type Successors<Node> = (node: Node) => Iterable<Node>;

/** Everything that can be reached from `starts`, themselves included. */
export function reach<Node>(starts: Iterable<Node>, successors: Successors<Node>): Set<Node> {
  const found = new Set(starts);
  for (const node of found) for (const next of successors(node)) found.add(next);
  return found;
}

/** Each node before its successors, back edges aside. Earlier successors tend to come later. */
export function reversePostorder<Node>(entry: Node, successors: Lists<Node>): Node[] {
  const { nodes, finished } = searchFrom(entry, successors);
  return finished.reverse().map((number) => nodes[number]);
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

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Key, Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** The strongly connected parts among `nodes` that hold a cycle. None leads to an earlier one. */
export function cyclesIn<Node>(nodes: Iterable<Node>, successors: Successors<Node>): Set<Node>[] {
  const list = [...nodes];
  const numbers = new Map<Node, number>();
  for (let number = 0; number < list.length; number++) numbers.set(list[number], number);
  const edges = Edges.of(list.length, (number, targets) => {
    for (const next of successors(list[number])) {
      const target = numbers.get(next);
      if (target !== undefined) targets.push(target);
    }
  });
  return edges.cycles().map((cycle) => new Set(cycle.map((number) => list[number])));
}
