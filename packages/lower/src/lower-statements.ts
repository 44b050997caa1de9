import { lineDestination } from "./context.ts";
import { setSteps } from "./ir/program.ts";
import { lowerQbasic } from "./qbasic/lower-qbasic.ts";
import type { LoweringState } from "./state.ts";
import { lowerStatement } from "./statements.ts";

/** Gives every statement its steps, and links them. A fault becomes a `fail` step. */
export function lowerStatements(state: LoweringState): void {
  const { program, layout, steps, trapping } = state;
  const { listing } = program;
  if (state.dialect.hasScopes) state.scopes = lowerQbasic(state);
  else layout.entries.forEach((entry) => lowerStatement(state, entry));
  state.entry = layout.entries[0];
  const line = listing.chained?.line ?? listing.lines[0].number;
  program.entry.next = [steps.resolve(lineDestination(state, { line, start: 0, end: 1 }))];
  // RESUME NEXT can run off the end, though nothing else does.
  if (trapping.starts.size > 0) steps.resolve(layout.entries.length);
  for (const { destination } of state.farReturns) steps.resolve(destination);
  setSteps(program, steps.finish(program.steps));
  program.functions = [...state.names.functions.values()];
}
