import { replacedBy, usedByFunctions } from "@ungoto/flow";
import { constantOf, type Variable } from "@ungoto/lower/ir";
import {
  actionsOf,
  forEachStatement,
  replaceIn,
  type SharedVariable,
  type StructuredProgram,
} from "../tree.ts";
import { Census } from "./census.ts";
import { planPassing } from "./passing.ts";
import { applyPassing } from "./signatures.ts";

/** Decides where each variable lives: in one function, as a parameter or result, or at module level. */
export function passVariables({ functions, program, shared }: StructuredProgram): void {
  const census = new Census(functions);
  const pinned = usedByFunctions(program);
  const parameters = new Set(functions.flatMap(({ routine }) => routine.parameters));

  // A function has one result, and a selector has the best claim to it.
  // Declared results come next, and declared parameters in their order.
  const claim = ({ role, position }: Variable): number =>
    role === "control" ? 2 : position === undefined ? 0 : 1 / (position + 2);
  for (const variable of [...census.uses.keys()].sort((a, b) => claim(b) - claim(a))) {
    if (variable.role === "parameter" || parameters.has(variable)) continue;
    const uses = census.uses.get(variable) ?? [];
    const plan =
      !pinned.has(variable) && !variable.isConstant && planPassing(variable, uses, census);
    if (!plan) shared.push({ variable });
    else if (plan === "local") (uses[0].user.function.locals ??= []).push(variable);
    else applyPassing(variable, plan);
  }
}

/** A shared variable that is only ever given one literal is given it where it is declared. */
export function startConstants({ functions, program, shared }: StructuredProgram): void {
  const candidates = new Map<Variable, SharedVariable>(shared.map((each) => [each.variable, each]));
  for (const variable of usedByFunctions(program)) candidates.delete(variable);
  const stored = new Set<Variable>();
  for (const { body } of functions) {
    if (candidates.size === 0) return;
    forEachStatement(body, (statement) => {
      for (const action of actionsOf(statement)) {
        for (const variable of replacedBy(action)) {
          if (stored.has(variable)) candidates.delete(variable);
          else if (candidates.has(variable)) stored.add(variable);
        }
      }
    });
  }
  for (const { body } of functions) {
    replaceIn(body, (statement) => {
      if (statement.kind !== "act" || statement.action.kind !== "assign") return undefined;
      const { target, value } = statement.action;
      const constant = target.kind === "variable" && candidates.get(target.variable);
      if (!constant || (value.kind !== "string" && constantOf(value) === undefined))
        return undefined;
      constant.value = value;
      return [];
    });
  }
}
