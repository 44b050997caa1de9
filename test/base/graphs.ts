import { reach } from "@ungoto/base";
import fc from "fast-check";

const SIZE = 12;
export const NODES = Array.from({ length: SIZE }, (_, node) => node);

/** Checks something of many small graphs, each given as the successors of its nodes. */
export function forGraphs(check: (successors: (node: number) => number[]) => void): void {
  const lists = fc.array(fc.nat(SIZE - 1), { maxLength: 3 });
  const graphs = fc.array(lists, { minLength: SIZE, maxLength: SIZE });
  const property = fc.property(graphs, (edges) => check((node) => edges[node]));
  fc.assert(property, { seed: 1978, numRuns: 150 });
}

/** Whether a path of at least one edge leads there. */
export function leads(successors: (node: number) => number[], from: number, to: number): boolean {
  return reach(successors(from), successors).has(to);
}
