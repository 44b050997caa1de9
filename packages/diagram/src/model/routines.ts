import { CallGraph, runsOf } from "@ungoto/base";
import { inOrder, isFlow, type Block, type Routine } from "./model.ts";

/**
 * Gives each block to one routine. A subroutine has first claim on what lies between its entry and
 * the next and can still RETURN; then the main program takes all that it reaches. These are the
 * listing's routines as it is laid out, and not the functions that conversion makes of them.
 */
export function shareOutBlocks(blocks: Block[]): Map<Block, Routine> {
  const main: Routine = { entry: blocks[0], blocks: [], regions: [] };
  const subroutines = blocks.flatMap((entry): Routine[] => {
    const call = entry.in.find(({ kind, live }) => kind === "call" && live);
    // A GOSUB that never comes back, to a place that GOTO also reaches, is one more jump.
    const isJumpedTo = !entry.returns && entry.in.some(isFlow) && call?.label !== "trap";
    if (isJumpedTo) for (const edge of entry.in) if (edge.kind === "call") edge.kind = "flow";
    if (!call || isJumpedTo || entry.kind !== "code") return [];
    return [{ line: call.line, entry, blocks: [], regions: [] }];
  });
  const owners = new Map([main, ...subroutines].map((routine) => [routine.entry, routine]));
  const claim = (routine: Routine, starts: Block[], allows: (block: Block) => boolean): Block[] => {
    const found = starts.slice();
    for (const { out } of found) {
      for (const { live, to } of out) {
        if (!live || owners.has(to) || !allows(to)) continue;
        owners.set(to, routine);
        found.push(to);
      }
    }
    return found;
  };
  const cores = subroutines.map((routine, place) => {
    const limit = subroutines[place + 1]?.entry.index ?? Infinity;
    const isOwn = ({ index, returns }: Block): boolean =>
      returns && index > routine.entry.index && index < limit;
    return claim(routine, [routine.entry], isOwn);
  });
  claim(main, [main.entry], () => true);
  subroutines.forEach((routine, place) => claim(routine, cores[place], () => true));
  mergeRings(owners, subroutines);

  // What never runs belongs to a subroutine only if it lies inside it.
  const unowned = blocks.filter((block) => !owners.has(block));
  for (const run of runsOf(unowned, (last, block) => block.index === last.index + 1)) {
    const before = owners.get(blocks[run[0].index - 1]) as Routine;
    const after = owners.get(blocks[run[0].index + run.length]);
    for (const block of run) owners.set(block, before === after ? before : main);
  }
  for (const block of blocks) owners.get(block)?.blocks.push(block);
  return owners;
}

/** Subroutines that jump into each other make one loop, and so one routine with several entries. */
function mergeRings(owners: Map<Block, Routine>, subroutines: Routine[]): void {
  const onward = new Map<Routine | undefined, Routine[]>(subroutines.map((it) => [it, []]));
  owners.forEach((owner, { out }) => {
    for (const edge of out) {
      const other = owners.get(edge.to) as Routine;
      if (isFlow(edge) && other !== owner && other.line !== undefined)
        onward.get(owner)?.push(other);
    }
  });
  const heirs = new Map<Routine, Routine>();
  for (const ring of new CallGraph(subroutines, (routine) => onward.get(routine) ?? []).rings()) {
    const [first, ...others] = ring.sort((a, b) => inOrder(a.entry, b.entry));
    first.otherLines = others.flatMap(({ line }) => line ?? []);
    for (const other of others) heirs.set(other, first);
  }
  owners.forEach((owner, block) => owners.set(block, heirs.get(owner) ?? owner));
}
