import { append } from "@ungoto/base";
import type { Expression, Variable } from "@ungoto/lower/ir";
import type { Statement } from "@ungoto/structure/tree";
import {
  actionsOf,
  declaredBy,
  evaluatedIn,
  isCall,
  namedIn,
  partsOf,
  statementsIn,
} from "../tree/walk.ts";

/** Beyond this many variables a search gives up, and the type is written out. */
const SEARCH_LIMIT = 200;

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

function findInLoop(loop: Statement): Variable[] {
  const needs = new Map<Variable, Variable[]>();
  const need = (subject: Expression, source: Expression): void => {
    if (subject.kind !== "variable") return;
    for (const variable of consulted(source)) append(needs, subject.variable, variable);
  };
  const inferred: Variable[] = [];
  for (const statement of statementsIn([loop])) {
    const declared = declaredBy(statement);
    for (const action of actionsOf(statement)) {
      if (action.kind !== "assign" || action.target.kind !== "variable") continue;
      const { variable } = action.target;
      const isInferred =
        declared.includes(variable) &&
        (statement.kind !== "loop" || action === statement.init?.action);
      if (isInferred && consulted(action.value).length > 0) inferred.push(variable);
      if (isInferred || variable.type === "boolean") need(action.target, action.value);
    }
    for (const part of partsOf(evaluatedIn(statement))) {
      if (part.kind !== "compare" || (part.operator !== "=" && part.operator !== "<>")) continue;
      need(part.left, part.right);
      need(part.right, part.left);
    }
  }
  return inferred.filter((variable) => isOnCycle(variable, needs));
}

/**
 * The variables whose inferred type would depend on itself. In a loop, `const a = x + 1` needs the
 * type of `x`, which a later `x === a` narrows for the next pass.
 */
export function findCircular(body: Statement[]): Variable[] {
  const inLoop = new Set<Statement>();
  return statementsIn(body).flatMap((statement) => {
    if (statement.kind !== "loop" || inLoop.has(statement)) return [];
    for (const inner of statementsIn(statement.body)) inLoop.add(inner);
    return findInLoop(statement);
  });
}
