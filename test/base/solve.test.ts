import { Bits, CallGraph, reach, reversePostorder, solve, Worklist } from "@ungoto/base";
import { describe, expect, test } from "vitest";
import { forGraphs, leads, NODES } from "./graphs.ts";

describe("the solver", () => {
  test("finds what is on every path, in any order, and nothing where no path leads", () => {
    forGraphs((successors) => {
      const onEveryPath = (order?: number[]): (number | undefined)[] =>
        solve<number>({
          size: NODES.length,
          order,
          start: (send) => send(0, 0),
          visit: (node, passed, send) => {
            for (const next of successors(node)) send(next, passed | (1 << node));
          },
          join: (known, sent) => known & sent,
        });
      const isGate = (gate: number, node: number): boolean =>
        gate !== node && !reach([0], (from) => (from === gate ? [] : successors(from))).has(node);
      const order = reversePostorder(0, successors);
      const expected = NODES.map((node) =>
        order.includes(node)
          ? NODES.reduce((set, gate) => set | (Number(isGate(gate, node)) << gate), 0)
          : undefined,
      );
      expect([onEveryPath(), onEveryPath(order)]).toEqual([expected, expected]);
    });
  });

  test("stops when a visit gives up", () => {
    const facts = solve<number>({
      size: 1,
      start: (send) => send(0, 0),
      visit: (node, count, send) => count < 5 && send(node, count + 1),
      join: Math.max,
    });
    expect(facts).toEqual([5]);
  });

  test("keeps what is added behind it for the next sweep", () => {
    const worklist = new Worklist(5);
    for (const item of [3, 1, 3]) worklist.add(item);
    expect(worklist.take()).toBe(1);
    for (const item of [0, 1, 4]) worklist.add(item);
    expect(Array.from({ length: 5 }, () => worklist.take())).toEqual([3, 4, 0, 1, undefined]);
  });
});

describe("the call graph", () => {
  test("knows callers and recursion", () => {
    forGraphs((callees) => {
      const graph = new CallGraph(NODES, callees);
      expect(NODES.map((node) => [graph.callersOf(node), graph.isRecursive(node)])).toEqual(
        NODES.map((node) => [
          NODES.filter((caller) => callees(caller).includes(node)),
          leads(callees, node, node),
        ]),
      );
    });
  });

  test("takes in callees that were not listed, and knows nothing of strangers", () => {
    const graph = new CallGraph(["a"], (name) => (name === "a" ? ["b", "b"] : []));
    expect(graph.nodes).toEqual(["a", "b"]);
    expect(["a", "c"].map(graph.calleesOf)).toEqual([["b"], []]);
  });

  test("gathers and settles what each function leads to", () => {
    forGraphs((callees) => {
      const graph = new CallGraph(NODES, callees);
      const bits = new Bits<number>();
      const gathered = graph.gather((node) => bits.of(node));
      const settled = NODES.map(() => 0n);
      graph.settle((node) => {
        const old = settled[node];
        settled[node] = callees(node).reduce((set, to) => set | settled[to], bits.of(node));
        return settled[node] !== old;
      });
      const expected = NODES.map((node) => [...reach([node], callees)].sort((a, b) => a - b));
      expect(NODES.map((node) => bits.itemsIn(gathered(node)))).toEqual(expected);
      expect(settled).toEqual(expected.map((nodes) => bits.ofAll(nodes)));
      expect(NODES.filter((node) => bits.has(settled[0], node))).toEqual(expected[0]);
    });
  });

  test("summarises each function once where none recurses", () => {
    const visits: number[] = [];
    new CallGraph([0], (node) => NODES.slice(node + 1, 4)).settle((node) => visits.push(node) > 0);
    expect(visits).toEqual([3, 2, 1, 0]);
  });
});
