import { append } from "@ungoto/base";
import { usedByFunctions } from "@ungoto/flow/data/uses";
import { constantOf, type Expression, type Variable } from "@ungoto/lower/ir";
import type { SharedVariable, StructuredFunction, StructuredProgram } from "../tree.ts";
import { Census } from "./census.ts";
import { planPassing, type Passing } from "./passing.ts";
import { countStores, declareLocals } from "./scopes.ts";
import { applyPassing, handOver } from "./signatures.ts";

/** Decides where each variable lives: in a block, as a parameter or result, or at module level. */
export function bindVariables(structured: StructuredProgram): void {
  const { functions, program } = structured;
  const census = new Census(functions);
  const pinned = usedByFunctions(program);
  const parameters = new Set(functions.flatMap(({ routine }) => routine.parameters));
  const passed = new Map<Variable, Passing>();
  const locals = new Map<StructuredFunction, Variable[]>();
  const shared: Variable[] = [];

  // A function has one result, and a selector has the best claim to it.
  // Declared results come next, and declared parameters in their order.
  const claim = ({ role, position }: Variable): number =>
    role === "control" ? 2 : position === undefined ? 0 : 1 / (position + 2);
  for (const variable of [...census.users.keys()].sort((a, b) => claim(b) - claim(a))) {
    if (variable.role === "parameter" || parameters.has(variable)) continue;
    const passing =
      pinned.has(variable) || variable.isConstant ? undefined : planPassing(variable, census);
    if (!passing) {
      shared.push(variable);
      continue;
    }
    passed.set(variable, passing);
    applyPassing(variable, passing);
    for (const user of passing.users)
      if (!passing.takers.has(user.routine)) append(locals, user, variable);
  }
  structured.shared = withConstants(shared, functions, pinned);
  for (const each of functions) {
    handOver(each.body, passed);
    declareLocals(each.body, locals.get(each) ?? []);
  }
}

/** A shared variable that is only ever given one literal is given it where it is declared. */
function withConstants(
  shared: Variable[],
  functions: StructuredFunction[],
  pinned: Set<Variable>,
): SharedVariable[] {
  const stores = new Map<Variable, number>();
  for (const { body } of functions) countStores(body, stores);
  const candidates = new Set(
    shared.filter((variable) => stores.get(variable) === 1 && !pinned.has(variable)),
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
  return shared.map((variable) => ({ variable, value: values.get(variable) }));
}
