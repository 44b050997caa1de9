import { append } from "@ungoto/base";
import type { Block, Edge } from "../model/model.ts";

/** All the GOSUBs, or all the other edges, from one group of blocks to another. */
export interface Bundle {
  from: number;
  to: number;
  isCall: boolean;
  edges: Edge[];
}

/** Only a GOSUB counts as going from a group to itself. */
export function bundlesBetween(groups: Block[][]): Bundle[] {
  const groupOf = new Map(groups.flatMap((own, place) => own.map((block) => [block, place])));
  const bundles = new Map<string, Edge[]>();
  for (const [block, from] of groupOf) {
    for (const edge of block.out) {
      const to = groupOf.get(edge.to);
      const isCall = edge.kind === "call";
      if (!edge.live || to === undefined || (to === from && !isCall)) continue;
      append(bundles, `${from} ${to} ${isCall}`, edge);
    }
  }
  return [...bundles].map(([key, edges]) => {
    const [from, to] = key.split(" ").map(Number);
    return { from, to, isCall: edges[0].kind === "call", edges };
  });
}
