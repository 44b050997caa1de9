import { actionOf, evaluatedBy, somePart, targetsOf, type Program } from "@ungoto/lower/ir";
import type { Values } from "./analyse-values.ts";
import { canBe, type Numbers } from "./numbers.ts";

/** Gives a test of whether the first subscript of any element can ever be a number. */
export function possibleSubscripts(
  program: Program,
  values: Values,
): (subscript: number) => boolean {
  const found: Numbers[] = [];
  for (const step of program.steps) {
    const facts = values.at(step);
    if (!facts) continue;
    const action = actionOf(step.operation);
    for (const expression of evaluatedBy(step.operation).concat(action ? targetsOf(action) : [])) {
      somePart(expression, (part) => {
        if (part.kind === "element") found.push(facts.wholeOf(part.subscripts[0]));
      });
    }
  }
  return (subscript) => found.some((numbers) => canBe(numbers, subscript));
}
