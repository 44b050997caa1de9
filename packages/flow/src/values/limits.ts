/** How often the solver may come to a step, in all. */
export function visitsFor(steps: number): number {
  return steps * 40 + 400_000;
}

/** Where paths meet, every variable that differs is joined, and a vast listing can have thousands. */
export function joinsFor(steps: number): number {
  return steps * 20 + 10_000_000;
}

/** How many different values it may keep. Their room is what a vast listing runs out of first. */
export function valuesFor(steps: number): number {
  return steps + 200_000;
}

/** How large the graph may be in which each call has a copy of its subroutine. */
export function placesFor(steps: number): number {
  return steps * 2 + 12_000;
}

/** How often the search for counters' bounds may come to a place in that graph, in all. */
export function countingFor(steps: number): number {
  return steps * 40 + 600_000;
}
