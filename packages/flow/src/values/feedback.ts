import { Edges } from "@ungoto/base";
import { variablesIn, type ActionOf } from "@ungoto/lower/ir";
import type { World } from "./world.ts";

/** By id, 1 for each of these steps whose assignment can work on its own results. */
export function feedingBack(
  ids: Int32Array,
  assignmentOf: (id: number) => ActionOf<"assign"> | undefined,
  { reads, writes, layout, variables }: World,
): Uint8Array {
  const sourcesOf = (id: number): Iterable<number> => {
    const { target, value } = assignmentOf(id) as ActionOf<"assign">;
    if (target.kind === "variable" && !target.variable.isArray)
      return reads.targets.slice(reads.starts[id], reads.starts[id + 1]);
    return [...variablesIn(value)].map((source) => layout.slots.get(source) as number);
  };
  const assignments = ids.filter((id) => assignmentOf(id));
  const targetOf = (id: number): number => writes.targets[writes.starts[id]];
  const feeds = variables.map((): number[] => []);
  for (const id of assignments)
    for (const source of sourcesOf(id)) feeds[source].push(targetOf(id));
  const graph = Edges.of(feeds.length, (slot, targets) => {
    for (const target of feeds[slot]) targets.push(target);
  });
  const cycleOf = new Int32Array(feeds.length);
  graph.cycles().forEach((cycle, index) => cycle.forEach((slot) => (cycleOf[slot] = index + 1)));

  const feedback = new Uint8Array(reads.size);
  for (const id of assignments) {
    const cycle = cycleOf[targetOf(id)];
    const { kind } = (assignmentOf(id) as ActionOf<"assign">).value;
    if (cycle === 0 || kind === "variable" || kind === "element") continue;
    for (const source of sourcesOf(id)) if (cycleOf[source] === cycle) feedback[id] = 1;
  }
  return feedback;
}
