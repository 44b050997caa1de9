import { Dominators } from "@ungoto/base";
import { successors } from "./block.ts";
import { keyOfCase } from "./menus.ts";
import type { Block, Graph } from "./graph.ts";

/** The invariants that the graph breaks. `isUntangled` says that each loop should have one entry. */
export function verifyBlocks({ entry, survey }: Graph, isUntangled: boolean): string[] {
  const dominators = new Dominators(entry, successors);
  const broken: string[] = [];
  for (const block of dominators.order) {
    const { exit, next, heads, items, origin } = block;
    const report = (fault: string): number =>
      broken.push(`The block at line ${origin.line.number} ${fault}.`);
    const sources = new Set(dominators.predecessors(block));
    const isSideEntry = (from: Block): boolean =>
      dominators.rank(from) >= dominators.rank(block) && !dominators.dominates(block, from);
    if (!waysOf(block).includes(next.length)) report(`has a ${exit.kind} of ${next.length} ways`);
    if (exit.kind === "select" && new Set(exit.cases.map(keyOfCase)).size < exit.cases.length)
      report("has a case twice");
    if (heads && (items.length > 0 || exit.kind !== "goto"))
      report("heads a FOR, but is not empty");
    if (isUntangled && [...sources].some(isSideEntry)) report("is one of a loop's several entries");
    if (!survey) continue;
    const known = [...block.waysIn, ...block.latches];
    const isFresh =
      survey.order[block.rank] === block &&
      known.length === sources.size &&
      known.every((from) => sources.has(from)) &&
      (!survey.isReducible || block.parent === dominators.parent(block));
    if (!isFresh) report("is not as it was surveyed");
  }
  return broken;
}

function waysOf({ exit }: Block): number[] {
  if (exit.kind === "select") return [exit.cases.length, exit.cases.length + 1];
  return [{ stop: 0, goto: 1, branch: 2, attempt: 2 }[exit.kind]];
}
