import { append } from "@ungoto/base";
import {
  namedIn,
  partsOf,
  variableOf,
  type Action,
  type Expression,
  type Variable,
} from "@ungoto/lower/ir";
import {
  actionsOf,
  bodiesOf,
  evaluatedIn,
  forEachStatement,
  type Statement,
} from "@ungoto/structure/tree";

/** Beyond this many variables a search gives up, and the type is written out. */
const SEARCH_LIMIT = 200;

/** Whether the expression is written as a call. */
export function isCall(expression: Expression): boolean {
  if (expression.kind === "builtin") return !expression.builtin.constant;
  if (expression.kind === "arithmetic") return expression.helper !== undefined;
  if (expression.kind === "number") return expression.reader !== undefined;
  if (expression.kind === "element") return !expression.array.plainRank;
  if (expression.kind === "newArray") return !(expression.plain && expression.contents);
  return ["userCall", "routineCall"].includes(expression.kind);
}

/** The variables whose types `tsc` needs for that of the expression. A call's is in its signature. */
function consulted(expression: Expression): Variable[] {
  return isCall(expression) ? [] : namedIn([expression]);
}

function isOnCycle(start: Variable, needs: Map<Variable, Variable[]>): boolean {
  const reached = new Set(needs.get(start));
  for (const variable of reached) {
    if (variable === start || reached.size > SEARCH_LIMIT) return true;
    for (const next of needs.get(variable) ?? []) reached.add(next);
  }
  return false;
}

/** The assignment with which the statement declares a variable. */
function declarationIn(statement: Statement): Action | undefined {
  if (statement.kind === "act") return statement.declares && statement.action;
  return statement.kind === "loop" && statement.init?.declares ? statement.init.action : undefined;
}

function findInLoop(loop: Statement): Variable[] {
  const needs = new Map<Variable, Variable[]>();
  const need = (subject: Expression, source: Expression): void => {
    if (isCall(subject) || (subject.kind !== "variable" && subject.kind !== "element")) return;
    for (const variable of consulted(source)) append(needs, variableOf(subject), variable);
  };
  const inferred: Variable[] = [];
  forEachStatement([loop], (statement) => {
    for (const action of actionsOf(statement)) {
      if (action.kind !== "assign" || action.target.kind !== "variable") continue;
      const { variable } = action.target;
      const isInferred = action === declarationIn(statement);
      if (isInferred && consulted(action.value).length > 0) inferred.push(variable);
      if (isInferred || variable.type === "boolean") need(action.target, action.value);
    }
  });
  if (inferred.length === 0) return inferred;
  forEachStatement([loop], (statement) => {
    for (const part of partsOf(evaluatedIn(statement))) {
      if (part.kind !== "compare" || (part.operator !== "=" && part.operator !== "<>")) continue;
      need(part.left, part.right);
      need(part.right, part.left);
    }
  });
  return inferred.filter((variable) => isOnCycle(variable, needs));
}

/**
 * The variables whose inferred type would depend on itself. In a loop, `const a = x + 1` needs the
 * type of `x`, which a later `x === a` narrows for the next pass.
 */
export function findCircular(body: Statement[], found: Set<Variable>): void {
  for (const statement of body) {
    if (statement.kind === "loop")
      for (const variable of findInLoop(statement)) found.add(variable);
    else for (const inner of bodiesOf(statement)) findCircular(inner, found);
  }
}
