import {
  actionOf,
  evaluatedBy,
  somePart,
  writtenBy,
  type Step,
  type UserFunction,
  type Variable,
} from "@ungoto/lower/ir";

/** The variables, arrays and functions that some steps read or write. */
export function usedBy(steps: Iterable<Step>): Set<Variable | UserFunction> {
  const used = new Set<Variable | UserFunction>();
  for (const { operation } of steps) {
    const action = actionOf(operation);
    for (const variable of action ? writtenBy(action) : []) used.add(variable);
    const tests = operation.kind === "for" ? [operation.loop.test] : [];
    for (const expression of [...evaluatedBy(operation), ...tests]) {
      somePart(expression, (part) => {
        if (part.kind === "variable") used.add(part.variable);
        if (part.kind === "element") used.add(part.array);
        if (part.kind === "userCall") used.add(part.callee);
        return false;
      });
    }
  }
  return used;
}
