import { usedByFunctions } from "@ungoto/flow/data/uses";
import { constantOf, type Expression, type Variable } from "@ungoto/lower/ir";
import type { StructuredProgram } from "../tree.ts";
import { Census } from "./census.ts";
import { planPassing } from "./passing.ts";
import { countStores } from "./scopes.ts";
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
  for (const variable of [...census.users.keys()].sort((a, b) => claim(b) - claim(a))) {
    if (variable.role === "parameter" || parameters.has(variable)) continue;
    const passing =
      pinned.has(variable) || variable.isConstant ? undefined : planPassing(variable, census);
    if (!passing) {
      shared.push({ variable });
      continue;
    }
    applyPassing(variable, passing);
    for (const user of passing.users) {
      (user.neededAfter ??= new Map()).set(variable, passing.neededAfter);
      if (!passing.takers.has(user.routine)) (user.locals ??= []).push(variable);
    }
  }
}

/** A shared variable that is only ever given one literal is given it where it is declared. */
export function startConstants({ functions, program, shared }: StructuredProgram): void {
  const pinned = usedByFunctions(program);
  const stores = new Map<Variable, number>();
  for (const { body } of functions) countStores(body, stores);
  const candidates = new Set(
    shared
      .map(({ variable }) => variable)
      .filter((variable) => stores.get(variable) === 1 && !pinned.has(variable)),
  );
  const values = new Map<Variable, Expression>();
  for (const each of functions) {
    each.body = each.body.filter((statement) => {
      if (statement.kind !== "act" || statement.action.kind !== "assign") return true;
      const { target, value } = statement.action;
      const isLiteral = value.kind === "string" || constantOf(value) !== undefined;
      if (target.kind !== "variable" || !candidates.has(target.variable) || !isLiteral) return true;
      values.set(target.variable, value);
      return false;
    });
  }
  for (const each of shared) each.value = values.get(each.variable);
}
