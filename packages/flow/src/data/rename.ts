import {
  mapDeep,
  mapOperation,
  mapTargets,
  rewriteAction,
  type Action,
  type Expression,
  type Rewrite,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";

/** Rewrites every part of what the steps evaluate. */
export function rewriteReads(steps: readonly Step[], rewrite: Rewrite): void {
  const deep: Rewrite = (expression) => mapDeep(expression, rewrite);
  for (const step of steps) step.operation = mapOperation(step.operation, deep);
}

/** Copies of a program share their variables, so a pass replaces one that it would change. */
export function renameVariables(
  { reads, stores }: { reads: readonly Step[]; stores: readonly Step[] },
  rename: (variable: Variable) => Variable,
): void {
  const renamed = <Part extends Expression>(part: Part): Part => {
    if (part.kind !== "variable") return part;
    const variable = rename(part.variable);
    return variable === part.variable ? part : { ...part, variable };
  };
  const retarget = (action: Action): Action => mapTargets(action, renamed);
  rewriteReads(reads, renamed);
  for (const step of stores) rewriteAction(step, retarget);
}
