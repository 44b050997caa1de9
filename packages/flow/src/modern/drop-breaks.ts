import type { Program } from "@ungoto/lower/ir";

/**
 * STOP only ends the program: there is no listing left for its "BREAK IN 990" to point to.
 *
 *     breakIn(990);    =>    return;
 */
export function dropBreaks({ steps }: Program): void {
  for (const step of steps) if (step.operation.kind === "end") step.operation = { kind: "end" };
}
