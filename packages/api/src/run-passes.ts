import type { Program } from "@ungoto/lower/ir";
import type { Graph } from "@ungoto/structure/passes";
import type { StructuredProgram } from "@ungoto/structure/tree";

/** A program in one of the three forms that passes work on. */
export type Form =
  | { kind: "steps"; program: Program; isPaired: boolean }
  | { kind: "blocks"; graph: Graph }
  | { kind: "tree"; structured: StructuredProgram };

/** By name, in the order in which they run. */
export type Passes<State> = Record<string, (state: State) => void>;

/** Each is told of every pass that ends. Dumps and verifiers hang here; the product adds none. */
export const watchers = new Set<(pass: string, form: Form) => void>();

export function runPasses<State>(
  passes: Passes<State>,
  state: State,
  formOf: (state: State) => Form,
): State {
  for (const [name, pass] of Object.entries(passes)) {
    pass(state);
    for (const watcher of watchers) watcher(name, formOf(state));
  }
  return state;
}
