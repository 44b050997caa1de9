/** How often the solver may come to a step, in all. */
export function visitsFor(steps: number): number {
  return steps * 40 + 400_000;
}

/** Where paths meet, every variable that differs is joined, and a vast listing can have thousands. */
export function joinsFor(steps: number): number {
  return steps * 20 + 10_000_000;
}
