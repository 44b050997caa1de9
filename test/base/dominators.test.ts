import { Dominators, predecessorsIn, reach, reversePostorder } from "@ungoto/base";
import { expect, test } from "vitest";
import { forGraphs, NODES } from "./graphs.ts";

test("a node dominates those that cannot be reached without it", () => {
  forGraphs((successors) => {
    const dominators = new Dominators(0, successors);
    const dominated = (gate: number): number[] => {
      const around = reach(gate === 0 ? [] : [0], (node) =>
        successors(node).filter((to) => to !== gate),
      );
      return NODES.filter((node) => dominators.has(node) && !around.has(node));
    };
    expect(NODES.map((gate) => NODES.filter((node) => dominators.dominates(gate, node)))).toEqual(
      NODES.map(dominated),
    );
  });
});

test("parents, children and common dominators agree with dominance", () => {
  forGraphs((successors) => {
    const dominators = new Dominators(0, successors);
    const { order } = dominators;
    const nearest = (first: number, second: number, but?: number): number | undefined =>
      order.findLast(
        (gate) =>
          gate !== but && dominators.dominates(gate, first) && dominators.dominates(gate, second),
      );
    const below = order.slice(1);
    const last = order[order.length - 1];
    expect(below.map((node) => dominators.parent(node))).toEqual(
      below.map((node) => nearest(node, node, node)),
    );
    expect(NODES.map((node) => dominators.children(node))).toEqual(
      NODES.map((node) => below.filter((child) => dominators.parent(child) === node)),
    );
    expect(order.map((node) => dominators.common(node, last))).toEqual(
      order.map((node) => nearest(node, last)),
    );
  });
});

test("ranks and predecessors are in reverse postorder", () => {
  forGraphs((successors) => {
    const dominators = new Dominators(0, successors);
    const order = reversePostorder(0, successors);
    expect(NODES.map((node) => dominators.rank(node))).toEqual(NODES.map((n) => order.indexOf(n)));
    expect(NODES.map(dominators.predecessors)).toEqual(
      NODES.map(predecessorsIn(order, successors)),
    );
  });
});
