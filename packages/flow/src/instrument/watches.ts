import { InputError } from "@ungoto/syntax/diagnostic";
import { constantOf, type Expression, type Variable } from "../expression.ts";
import type { Step } from "../program.ts";
import { actionOf, targetsOf, variableOf } from "../walk.ts";

const WHOLE_ARRAY = /\(\s*\)$/;
const REFERENCE = /^[a-z][\w.]*[$%!#&]?\s*(\([\d\s,-]*\))?$/i;

/** An assignment that names what is to be watched. */
export function statementNaming(label: string): string {
  if (!REFERENCE.test(label)) {
    throw new InputError(
      `Cannot watch ${label}. Name a variable, an element or an array, as in A$, W(1,4) or W().`,
    );
  }
  const reference = label.toUpperCase().replace(WHOLE_ARRAY, "(1)");
  return `LET ${reference}=${reference}`;
}

/** A variable that is converted as an element has a named constant for its subscript. */
function fixedValueOf(subscript: Expression): number {
  return (
    (subscript.kind === "builtin" ? subscript.builtin.range?.min : constantOf(subscript)) ?? NaN
  );
}

/** What that assignment turned out to name. */
export function watchedBy(
  label: string,
  steps: Step[],
): { variable: Variable; subscripts?: number[] } {
  const [target] = steps.flatMap(({ operation }) => {
    const action = actionOf(operation);
    return action ? targetsOf(action).filter((one) => variableOf(one).role === "listing") : [];
  });
  if (!target)
    throw new InputError(`Cannot watch ${label}: the machine keeps it, not the program.`);
  const variable = variableOf(target);
  if (target.kind === "variable") return { variable, subscripts: [] };
  if (WHOLE_ARRAY.test(label)) return { variable };
  return { variable, subscripts: target.subscripts.map(fixedValueOf) };
}
