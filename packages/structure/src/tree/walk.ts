import { replacedBy } from "@ungoto/flow";
import {
  expressionsOf,
  mapAction,
  type Action,
  type Expression,
  type Variable,
} from "@ungoto/lower/ir";
import type { Statement, StatementOf } from "./statement.ts";

// These recurse once for each level of nesting, which the passes over blocks keep within bounds.

const NONE: readonly never[] = [];

/** The statement lists directly inside a statement. */
export function bodiesOf(statement: Statement): readonly Statement[][] {
  switch (statement.kind) {
    case "if":
      return [statement.then, statement.otherwise];
    case "switch":
      return [...statement.arms.map(({ body }) => body), statement.otherwise];
    case "loop":
    case "block":
      return [statement.body];
    case "try":
      return [statement.body, statement.handler];
    default:
      return NONE;
  }
}

/** Whether any statement passes the test. They are tried in the order written. */
export function someStatement(
  body: readonly Statement[],
  test: (statement: Statement) => boolean | void,
): boolean {
  for (let at = 0; at < body.length; at++) {
    const statement = body[at];
    if (test(statement)) return true;
    if (statement.kind === "if") {
      if (someStatement(statement.then, test) || someStatement(statement.otherwise, test))
        return true;
    } else if (statement.kind !== "act") {
      for (const inner of bodiesOf(statement)) if (someStatement(inner, test)) return true;
    }
  }
  return false;
}

/** Visits every statement in the order written. */
export function forEachStatement(
  body: readonly Statement[],
  visit: (statement: Statement) => void,
): void {
  someStatement(body, (statement) => void visit(statement));
}

export function statementsIn(body: readonly Statement[]): Statement[] {
  const found: Statement[] = [];
  someStatement(body, (statement) => void found.push(statement));
  return found;
}

/** Changes a list of statements in place. `owner` is the statement that the list is a body of. */
export type ListRewrite = (list: Statement[], owner?: Statement) => void;

/** Rewrites a list, and then each that is in it by then. */
export function rewriteInward(list: Statement[], rewrite: ListRewrite, owner?: Statement): void {
  rewrite(list, owner);
  for (const statement of list) {
    if (statement.kind === "act") continue;
    for (const inner of bodiesOf(statement)) rewriteInward(inner, rewrite, statement);
  }
}

/** Rewrites each list that is in a list, and then the list itself. */
export function rewriteOutward(list: Statement[], rewrite: ListRewrite, owner?: Statement): void {
  for (const statement of list) {
    if (statement.kind === "act") continue;
    for (const inner of bodiesOf(statement)) rewriteOutward(inner, rewrite, statement);
  }
  rewrite(list, owner);
}

/** Replaces each statement of one list, in place, by those that `replace` gives, if it gives any. */
export function replaceIn(
  list: Statement[],
  replace: (statement: Statement) => readonly Statement[] | undefined,
): void {
  let rest: Statement[] = list;
  for (let at = 0; at < rest.length; at++) {
    const others = replace(rest[at]);
    if (others && rest === list) {
      rest = list.slice();
      list.length = at;
    }
    if (others) for (const other of others) list.push(other);
    else if (rest !== list) list.push(rest[at]);
  }
}

/** The statement's own actions: itself, or the clauses of a `for`. */
export function actionsOf(statement: Statement): readonly Action[] {
  if (statement.kind === "act") return [statement.action];
  if (statement.kind !== "loop") return NONE;
  const { init, update } = statement;
  if (!init) return update ? [update.action] : NONE;
  return update ? [init.action, update.action] : [init.action];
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
export function evaluatedIn(statement: Statement): readonly Expression[] {
  if (statement.kind === "act") return expressionsOf(statement.action);
  const head = headOf(statement);
  if (statement.kind !== "loop") return head ? [head] : NONE;
  const clauses = actionsOf(statement).flatMap(expressionsOf);
  return head ? [...clauses, head] : clauses;
}

/** Rewrites in place what an `act` evaluates, or the head of any other statement. */
export function rewriteOwn(statement: Statement, rewrite: (old: Expression) => Expression): void {
  if (statement.kind === "act") statement.action = mapAction(statement.action, rewrite);
  else if (statement.kind === "if") statement.condition = rewrite(statement.condition);
  else if (statement.kind === "loop") statement.test &&= rewrite(statement.test);
  else if (statement.kind === "try") statement.caught = rewrite(statement.caught);
  else if ("value" in statement) statement.value &&= rewrite(statement.value);
}

export function declaredBy(statement: Statement): readonly Variable[] {
  if (statement.kind === "act") return statement.declares ? replacedBy(statement.action) : NONE;
  if (statement.kind === "declare") return [statement.variable];
  return statement.kind === "loop" && statement.init?.declares
    ? replacedBy(statement.init.action)
    : NONE;
}

/** An `if` and those that follow it as `else if`. */
export function chainOf(first: StatementOf<"if">): StatementOf<"if">[] {
  const chain = [first];
  for (const { otherwise } of chain) {
    if (otherwise.length === 1 && otherwise[0].kind === "if") chain.push(otherwise[0]);
  }
  return chain;
}
