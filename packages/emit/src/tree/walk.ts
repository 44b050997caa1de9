import {
  operandsOf,
  variableOf,
  writtenBy,
  type Action,
  type Expression,
  type Variable,
} from "@ungoto/lower/ir";
import { type Statement, type StatementOf } from "@ungoto/structure/tree";

export { actionsOf, evaluatedIn, statementsIn } from "@ungoto/structure/tree";

/** The expressions and all their parts. DEF FN bodies are not entered. */
export function partsOf(expressions: readonly Expression[]): Expression[] {
  const parts = [...expressions];
  for (const part of parts) for (const operand of operandsOf(part)) parts.push(operand);
  return parts;
}

/** The variables and arrays that the expressions name. */
export function namedIn(expressions: readonly Expression[]): Variable[] {
  const named: Variable[] = [];
  for (const part of partsOf(expressions)) {
    if (part.kind === "variable" || part.kind === "element") named.push(variableOf(part));
  }
  return named;
}

/** The variables that the action gives a new value; storing an element is not that. */
export function assignedBy(action: Action): Variable[] {
  if (action.kind === "assign") {
    return action.target.kind === "variable" ? [action.target.variable] : [];
  }
  return writtenBy(action).filter(({ isArray }) => !isArray);
}

export function declaredBy(statement: Statement): Variable[] {
  if (statement.kind === "declare") return [statement.variable];
  if (statement.kind === "act" && statement.declares) return assignedBy(statement.action);
  if (statement.kind !== "loop" || !statement.init?.declares) return [];
  return assignedBy(statement.init.action);
}

/** An `if` and those that follow it as `else if`. */
export function chainOf(first: StatementOf<"if">): StatementOf<"if">[] {
  const chain = [first];
  for (const { otherwise } of chain) {
    if (otherwise.length === 1 && otherwise[0].kind === "if") chain.push(otherwise[0]);
  }
  return chain;
}
