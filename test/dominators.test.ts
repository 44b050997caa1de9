import { Dominators, reach } from "@ungoto/base";
import fc from "fast-check";
import { expect, test } from "vitest";

const SIZE = 12;
const graphs = fc.array(fc.array(fc.nat(SIZE - 1), { maxLength: 3 }), {
  minLength: SIZE,
  maxLength: SIZE,
});

test("a node dominates those that cannot be reached without it", () => {
  const property = fc.property(graphs, (edges) => {
    const dominators = new Dominators(0, (node: number) => edges[node]);
    for (const gate of dominators.order) {
      const around = reach(gate === 0 ? [] : [0], (node) =>
        edges[node].filter((to) => to !== gate),
      );
      const dominated = dominators.order.filter((node) => dominators.dominates(gate, node));
      expect(dominated).toEqual(dominators.order.filter((node) => !around.has(node)));
    }
  });
  fc.assert(property, { seed: 1978, numRuns: 500 });
});
