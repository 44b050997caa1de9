import { cyclesIn } from "@ungoto/base";
import { variablesIn, type ActionOf } from "@ungoto/lower/ir";
import type { World } from "./world.ts";

/** The ids of the assignments that can work on their own results, and so give ever new values. */
export function feedingBack(
  assignments: Map<number, ActionOf<"assign">>,
  { reads, writes, layout, variables }: World,
): Set<number> {
  const sourcesOf = ({ target, value }: ActionOf<"assign">, id: number): number[] =>
    target.kind === "variable" && !target.variable.isArray
      ? reads[id]
      : [...variablesIn(value)].map((source) => layout.slots.get(source) as number);
  const feeds = variables.map((): number[] => []);
  assignments.forEach((action, id) => {
    for (const source of sourcesOf(action, id)) feeds[source].push(writes[id][0]);
  });
  const cycleOf = new Map<number, Set<number>>();
  for (const cycle of cyclesIn(feeds.keys(), (slot) => feeds[slot])) {
    for (const slot of cycle) cycleOf.set(slot, cycle);
  }
  const found = new Set<number>();
  assignments.forEach((action, id) => {
    const cycle = cycleOf.get(writes[id][0]);
    if (!cycle || action.value.kind === "variable" || action.value.kind === "element") return;
    if (sourcesOf(action, id).some((source) => cycle.has(source))) found.add(id);
  });
  return found;
}
