import {
  somePart,
  somePartAt,
  variableOf,
  writtenAt,
  type Expression,
  type Step,
  type UserFunction,
  type Variable,
} from "@ungoto/lower/ir";

/** The variables, arrays and functions that some steps read or write. */
export function usedBy(steps: Iterable<Step>): Set<Variable | UserFunction> {
  const used = new Set<Variable | UserFunction>();
  const note = (part: Expression): void => {
    if (part.kind === "variable" || part.kind === "element") used.add(variableOf(part));
    if (part.kind === "userCall") used.add(part.callee);
  };
  for (const step of steps) {
    for (const variable of writtenAt(step)) used.add(variable);
    if (step.operation.kind === "for") somePart(step.operation.loop.test, note);
    else somePartAt(step, note);
  }
  return used;
}
