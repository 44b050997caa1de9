import { cyclesIn, Dominators, Groups, IdSet, reach, reversePostorder } from "@ungoto/base";
import { expect, test } from "vitest";
import { forGraphs, leads, NODES } from "./graphs.ts";

test("in reverse postorder, only an edge of a cycle goes back", () => {
  forGraphs((successors) => {
    const order = reversePostorder(0, successors);
    expect(order.toSorted()).toEqual([...reach([0], successors)].sort());
    const wrong = order.filter((from, at) =>
      successors(from).some((to) => order.indexOf(to) <= at && !leads(successors, to, from)),
    );
    expect(wrong).toEqual([]);
  });
});

test("a cycle holds the nodes that lead to each other, and leads to no earlier cycle", () => {
  forGraphs((all) => {
    const nodes = NODES.slice(1);
    const successors = (node: number): number[] => all(node).filter((to) => to !== 0);
    const cycles = cyclesIn(nodes, all).map((cycle) => [...cycle].sort((a, b) => a - b));
    expect(nodes.map((node) => cycles.find((cycle) => cycle.includes(node)) ?? [])).toEqual(
      nodes.map((a) => nodes.filter((b) => leads(successors, a, b) && leads(successors, b, a))),
    );
    const goesBack = ([from]: number[], at: number): boolean =>
      cycles.slice(0, at).some(([to]) => leads(successors, from, to));
    expect(cycles.filter(goesBack)).toEqual([]);
  });
});

test("a set of ids spreads as `reach` does, past its room and after it is cleared", () => {
  const items = NODES.map((id) => ({ id }));
  const set = new IdSet<{ id: number }>(2);
  forGraphs((successors) => {
    set.clear().add(items[3]);
    set.spread(
      ({ id }) => successors(id).map((to) => items[to]),
      ({ id }) => id !== 5,
    );
    const found = reach([3], (node) => successors(node).filter((to) => to !== 5));
    expect([...set].map(({ id }) => id)).toEqual([...found]);
    expect(items.map((item) => set.has(item))).toEqual(NODES.map((node) => found.has(node)));
  });
});

test("a joined group is known by what its second part was, until all are parted", () => {
  const groups = new Groups(5);
  groups.join(1, 0);
  groups.join(2, 3);
  groups.join(3, 1);
  expect([0, 1, 2, 3, 4].map((item) => groups.find(item))).toEqual([0, 0, 0, 0, 4]);
  groups.clear();
  expect([0, 1, 2, 3, 4].map((item) => groups.find(item))).toEqual([0, 1, 2, 3, 4]);
});

test("no search recurses", () => {
  const size = 30_000;
  const successors = (node: number): number[] => [(node + 1) % size];
  const order = reversePostorder(0, successors);
  expect(cyclesIn(order, successors).map((cycle) => cycle.size)).toEqual([size]);
  expect(new Dominators(0, successors).parent(size - 1)).toBe(size - 2);
});
