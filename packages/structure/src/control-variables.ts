import type { Routine, Variable } from "@ungoto/lower/ir";
import { addMentioned } from "./bind/accesses.ts";
import { forEachStatement, type StructuredProgram } from "./tree.ts";

/**
 * Counts the flags and selectors, the functions whose result is a line to go on at, and the
 * explicit stack of loops. A yes-or-no result that is tested at once is no variable.
 */
export function countControlVariables({ functions }: StructuredProgram): number {
  const found = new Set<Variable | Routine | "stack">();
  const read = { add: (variable: Variable) => variable.role === "control" && found.add(variable) };
  const stored = { add: () => {} };
  for (const { routine, body } of functions) {
    if (routine.result === "number" && routine.resultNote) found.add(routine);
    forEachStatement(body, (statement) => {
      addMentioned(statement, read, stored);
      const action = statement.kind === "act" ? statement.action : undefined;
      const call = action?.kind === "evaluate" ? action.expression : undefined;
      if (call?.kind === "builtin" && call.builtin.name === "openLoop") found.add("stack");
    });
  }
  return found.size;
}
