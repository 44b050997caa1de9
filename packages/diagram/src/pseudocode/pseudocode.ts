import type { StructuredProgram } from "@ungoto/structure/tree";
import type { Procedure } from "../explain/explanation.ts";
import type { Model } from "../model/model.ts";
import { hintAt } from "../text/titles.ts";
import { routineText } from "./expressions.ts";
import { StepWriter } from "./steps.ts";

export function writePseudocode(
  model: Model,
  { program, functions }: StructuredProgram,
): Procedure[] {
  const { spelling } = model;
  return functions.map(({ routine, body }) => {
    const writer = new StepWriter({ spelling, program }, routine);
    writer.body(body, 0);
    if (routine.kind === "main") return { title: "main program", steps: writer.steps };
    const hint = hintAt(model, model.program.statements[routine.origin.index]);
    const note = routine.resultNote && { depth: 0, text: `(${routine.resultNote})` };
    return {
      title: routineText(spelling, routine) + (hint ? `: ${hint}` : ""),
      steps: note ? [note, ...writer.steps] : writer.steps,
    };
  });
}
