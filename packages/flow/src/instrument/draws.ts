import { mapDeep, mapOperation, type Expression, type Program } from "@ungoto/lower/ir";
import { probeCall } from "./calls.ts";

/** The machine's own RND still runs, so that it refuses what it would have refused. */
function shareDraw(part: Expression): Expression {
  if (part.kind !== "builtin") return part;
  const { meaning } = part.builtin;
  if (meaning !== "random" && meaning !== "randomUpTo") return part;
  const args = part.args.map((argument) => probeCall("argument", "number", argument));
  return probeCall("draw", "number", { ...part, args }, meaning === "randomUpTo");
}

/** Makes RND take its draws from the probe, which gives every machine the same ones. */
export function shareDraws(program: Program): void {
  const rewrite = (expression: Expression): Expression => mapDeep(expression, shareDraw);
  for (const step of program.steps) {
    const { operation } = step;
    if (operation.kind === "for") operation.loop.test = rewrite(operation.loop.test);
    else step.operation = mapOperation(operation, rewrite);
  }
  for (const definition of program.functions.flatMap(({ definitions }) => definitions)) {
    definition.body = rewrite(definition.body);
  }
}
