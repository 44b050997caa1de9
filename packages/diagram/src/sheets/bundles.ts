// What the overview and the view of calls share: shapes and arrows that each stand for many.
import { linesOf, liveEdgesFrom, type Block, type Edge } from "../model/model.ts";
import { ascending, wrapped } from "../text/words.ts";
import type { Shape } from "./sheet.ts";

/** All the GOSUBs, or all the other edges, from one group of blocks to another. */
export interface Bundle {
  from: number;
  to: number;
  isCall: boolean;
  edges: Edge[];
}

/** Only a GOSUB counts as going from a group to itself. */
export function bundlesBetween(groups: Block[][]): Bundle[] {
  const groupOf = new Map<Block, number>();
  groups.forEach((own, place) => own.forEach((block) => groupOf.set(block, place)));
  return groups.flatMap((own, from) => {
    const bundles = new Map<string, Bundle>();
    for (const edge of liveEdgesFrom(own)) {
      const to = groupOf.get(edge.to);
      const isCall = edge.kind === "call";
      if (to === undefined || (to === from && !isCall)) continue;
      const bundle = bundles.get(`${to} ${isCall}`) ?? { from, to, isCall, edges: [] };
      bundles.set(`${to} ${isCall}`, bundle);
      bundle.edges.push(edge);
    }
    return [...bundles.values()];
  });
}

const WIDTH = 26;

/** The shape that stands for many blocks. Of the notes, those with no facts are left out. */
export function partShape(
  title: string,
  blocks: Block[],
  notes: [label: string, facts: string][],
): Shape {
  const [heading, ...hint] = title.split(": ");
  const rows = [
    ...(hint.length > 0 ? wrapped(hint.join(": "), WIDTH) : []),
    ...notes.flatMap(([label, facts]) => (facts ? wrapped(`${label} ${facts}`, WIDTH, "  ") : [])),
  ];
  return { kind: "part", heading, rows, lines: ascending(blocks.flatMap(linesOf)) };
}
