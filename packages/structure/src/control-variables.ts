import type { Variable } from "@ungoto/lower/ir";
import { addMentioned } from "./bind/accesses.ts";
import { forEachStatement, type StructuredProgram } from "./tree.ts";

/** Counts the flags and selectors, and the explicit stack of loops. An outcome is no variable. */
export function countControlVariables({ functions }: StructuredProgram): number {
  const found = new Set<Variable | "stack">();
  const read = { add: (variable: Variable) => variable.role === "control" && found.add(variable) };
  const stored = { add: () => {} };
  for (const { body } of functions) {
    forEachStatement(body, (statement) => {
      addMentioned(statement, read, stored);
      const action = statement.kind === "act" ? statement.action : undefined;
      const call = action?.kind === "evaluate" ? action.expression : undefined;
      if (call?.kind === "builtin" && call.builtin.name === "openLoop") found.add("stack");
    });
  }
  return found.size;
}
