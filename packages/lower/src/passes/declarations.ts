import type { Context } from "../context.ts";
import type { Action } from "../ir/action.ts";
import { constantOf } from "../ir/expression.ts";
import { addStep, type Step } from "../ir/program.ts";

function isDeclaration(action: Action, { origin }: Step): boolean {
  if (action.kind === "dim") return action.bounds.every((bound) => constantOf(bound) !== undefined);
  if (action.kind === "define") return action.callee.definitions.length === 1;
  return origin.keyword === "OPTION";
}

/**
 * In Minimal BASIC, OPTION, DIM and DEF hold whether or not they are run, so they are done first.
 * A computed bound or a second definition is not standard, and acts where it stands.
 */
export function hoistDeclarations({ program, dialect }: Context): void {
  if (!dialect.grammar.hasDeclarations) return;
  const { entry } = program;
  for (const step of program.steps.toReversed()) {
    const { operation, origin } = step;
    if (operation.kind !== "act" || !isDeclaration(operation.action, step)) continue;
    entry.next = [addStep(program, operation, entry.next, origin)];
    step.operation = { kind: "skip" };
  }
}
