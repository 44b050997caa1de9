import { Edges, type IdSet } from "@ungoto/base";
import type { Program, Step } from "@ungoto/lower/ir";

/** Steps that all lead to each other, and the GOSUBs among them whose subroutines are too. */
interface Recursion {
  steps: Step[];
  calls: Step[];
}

/** Among `reachable`, going by `successors`, which for a GOSUB include its `callee`. */
export function findRecursions(
  { steps }: Program,
  reachable: IdSet<Step>,
  successors: (step: Step) => Step[],
  callee: (step: Step) => Step | undefined,
): Recursion[] {
  if (!reachable.items.some(callee)) return [];
  const edges = Edges.of(steps.length, (id, targets) => {
    if (reachable.has(steps[id])) for (const next of successors(steps[id])) targets.push(next.id);
  });
  const cycleOf = new Int32Array(steps.length).fill(-1);
  return edges.cycles().flatMap((ids, cycle) => {
    for (const id of ids) cycleOf[id] = cycle;
    const members = ids.map((id) => steps[id]);
    const calls = members.filter(
      (step) => callee(step) && cycleOf[(callee(step) as Step).id] === cycle,
    );
    return calls.length > 0 ? { steps: members, calls } : [];
  });
}
