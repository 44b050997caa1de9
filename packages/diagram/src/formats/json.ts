import { printableJson } from "@ungoto/base";
import {
  allRegions,
  goesBack,
  linesOf,
  type Block,
  type Edge,
  type Model,
  type Region,
  liveEdgesFrom,
  targetsOf,
} from "../model/model.ts";
import { blockId } from "../sheets/flow-sheet.ts";
import type { Part } from "../sheets/parts.ts";
import { textRows } from "../sheets/rows.ts";
import type { Suspect } from "../sheets/suspects.ts";
import { rangesOf, routineTitle, spanOf } from "../text/titles.ts";

const VERSION = 1;

/** The facts behind every view, with nothing folded or wrapped. docs/graph.md lists the fields. */
export function writeJson(
  model: Model,
  blocks: Block[],
  suspects: Map<Edge, Suspect>,
  parts: Omit<Part, "blocks">[],
): string {
  const { name, dialect } = model.program.listing;
  const shown = new Set(blocks);
  const routines = model.routines.filter((routine) => routine.blocks.some((it) => shown.has(it)));
  const regions = allRegions(routines.flatMap((routine) => routine.regions)).filter((region) =>
    region.blocks.some((block) => shown.has(block)),
  );
  const regionIds = new Map(regions.map((region, place) => [region, `region${place}`]));
  const parents = new Map<Region, Region>();
  const innermost = new Map<Block, Region>();
  for (const region of regions) {
    for (const child of region.children) parents.set(child, region);
    for (const block of region.blocks) innermost.set(block, region);
  }
  const idOf = (region?: Region): string | undefined => region && regionIds.get(region);
  const routineOf = (block: Block): number | "main" => model.routineOf.get(block)?.line ?? "main";
  const edges = new Set<Edge>();
  for (const block of blocks) for (const edge of block.out.concat(block.in)) edges.add(edge);
  const graph = {
    version: VERSION,
    name,
    dialect,
    blocks: blocks.map((block) => ({
      id: blockId(block),
      kind: block.kind,
      caption: block.caption,
      lines: linesOf(block),
      text: textRows(model, block).map(({ line, text }) => ({ line, text })),
      reachable: block.reachable,
      error: block.fails,
      routine: routineOf(block),
      region: idOf(innermost.get(block)),
    })),
    edges: [...edges].map((edge) => {
      const suspect = suspects.get(edge);
      return {
        from: shown.has(edge.from) ? blockId(edge.from) : null,
        to: shown.has(edge.to) ? blockId(edge.to) : null,
        fromLine: edge.origin.line.number,
        toLine: edge.line,
        kind: edge.kind,
        label: edge.label,
        back: edge.kind !== "call" && goesBack(edge),
        possible: edge.live,
        suspect: suspect && { message: suspect.message, proposed: suspect.proposed?.line },
      };
    }),
    regions: regions.map((region) => ({
      id: idOf(region),
      parent: idOf(parents.get(region)),
      lines: spanOf(region.blocks),
      loop: region.isLoop,
      structured: !region.flaw,
      entries: targetsOf(region.entries),
      exits: targetsOf(region.exits),
    })),
    routines: routines.map((routine) => {
      const leaving = liveEdgesFrom(routine.blocks);
      const targets = (isCall: boolean): (number | "main")[] => [
        ...new Set(
          leaving.filter((it) => (it.kind === "call") === isCall).map((it) => routineOf(it.to)),
        ),
      ];
      const id = routineOf(routine.entry);
      return {
        id,
        title: routineTitle(model, routine),
        lines: rangesOf(routine.blocks),
        calls: targets(true),
        jumpsInto: targets(false).filter((other) => other !== id),
      };
    }),
    parts,
  };
  return printableJson(graph);
}
