import {
  expressionsOf,
  operandsOf,
  writtenBy,
  type Action,
  type Expression,
  type Variable,
} from "@ungoto/lower/ir";
import { bodiesOf, type Statement, type StatementOf } from "@ungoto/structure/tree";

/** Every statement in the order written, however deep the nesting. */
export function statementsIn(body: Statement[]): Statement[] {
  const found: Statement[] = [];
  const pending = body.toReversed();
  for (let statement = pending.pop(); statement; statement = pending.pop()) {
    found.push(statement);
    for (const inner of bodiesOf(statement).flat().reverse()) pending.push(inner);
  }
  return found;
}

/** Replaces each statement, in place and outer ones first, by none, one or several. */
export function replaceStatements(
  body: Statement[],
  replace: (statement: Statement) => Statement[],
): void {
  const lists = [body];
  for (const list of lists) {
    for (const statement of list.splice(0).flatMap((old) => replace(old))) {
      list.push(statement);
      for (const inner of bodiesOf(statement)) lists.push(inner);
    }
  }
}

/** The statement's own actions: itself, or the clauses of a `for`. */
export function actionsOf(statement: Statement): Action[] {
  if (statement.kind === "act") return [statement.action];
  if (statement.kind !== "loop") return [];
  return [statement.init, statement.update].flatMap((clause) => clause?.action ?? []);
}

/** What the statement evaluates outside its actions and its bodies. */
export function headOf(statement: Statement): Expression | undefined {
  switch (statement.kind) {
    case "if":
      return statement.condition;
    case "switch":
    case "return":
      return statement.value;
    case "loop":
      return statement.test;
    case "try":
      return statement.caught;
    default:
      return undefined;
  }
}

/** All that the statement evaluates outside its bodies. */
export function evaluatedIn(statement: Statement): Expression[] {
  const head = headOf(statement);
  return [...actionsOf(statement).flatMap(expressionsOf), ...(head ? [head] : [])];
}

/** The expressions and all their parts. DEF FN bodies are not entered. */
export function partsOf(expressions: Expression[]): Expression[] {
  const parts = [...expressions];
  for (const part of parts) for (const operand of operandsOf(part)) parts.push(operand);
  return parts;
}

/** The variables and arrays that the expressions name. */
export function namedIn(expressions: Expression[]): Variable[] {
  return partsOf(expressions).flatMap((part) => {
    if (part.kind === "variable") return [part.variable];
    return part.kind === "element" ? [part.array] : [];
  });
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

/** Whether the expression is written as a call. */
export function isCall(expression: Expression): boolean {
  if (expression.kind === "builtin") return !expression.builtin.constant;
  if (expression.kind === "arithmetic") return expression.helper !== undefined;
  if (expression.kind === "number") return expression.reader !== undefined;
  return ["element", "newArray", "userCall", "routineCall"].includes(expression.kind);
}
