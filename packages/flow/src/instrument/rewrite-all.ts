import { mapDeep, mapOperation, type Program, type Rewrite } from "@ungoto/lower/ir";

/** Rewrites each part of every formula, in loops' tests and DEF FN bodies too. */
export function rewriteAll(program: Program, rewritePart: Rewrite): void {
  const rewrite: Rewrite = (expression) => mapDeep(expression, rewritePart);
  for (const step of program.steps) {
    const { operation } = step;
    if (operation.kind === "for") operation.loop.test = rewrite(operation.loop.test);
    else step.operation = mapOperation(operation, rewrite);
  }
  for (const definition of program.functions.flatMap(({ definitions }) => definitions)) {
    definition.body = rewrite(definition.body);
  }
}
