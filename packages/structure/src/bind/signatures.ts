import {
  isHarmless,
  mapDeep,
  reference,
  somePart,
  variablesIn,
  type Expression,
  type Variable,
} from "@ungoto/lower/ir";
import {
  canFallOut,
  forEachStatement,
  rewriteOutward,
  rewriteOwn,
  type Statement,
  type StructuredProgram,
} from "../tree.ts";
import type { Passing } from "./passing.ts";

/** Makes the variable a parameter or result where the plan says, and mends the calls. */
export function applyPassing(variable: Variable, passing: Passing): void {
  const { uses, takers, givers, neededAfter } = passing;
  const value = reference(variable);
  for (const routine of takers) routine.parameters.push(variable);
  for (const routine of givers) routine.result = variable.type;
  for (const { user } of uses) {
    const { routine, body } = user.function;
    (user.function.neededAfter ??= new Map()).set(variable, neededAfter);
    if (!takers.has(routine)) (user.function.locals ??= []).push(variable);
    for (const taker of takers) {
      for (const statement of user.calls.get(taker)?.statements ?? []) {
        rewriteCalls(statement, (part) =>
          part.kind === "routineCall" && part.routine === taker
            ? { ...part, args: [...part.args, value] }
            : part,
        );
      }
    }
    for (const giver of givers) {
      for (const statement of user.calls.get(giver)?.statements ?? []) {
        if (statement.kind !== "act" || statement.action.kind !== "evaluate") continue;
        const call = statement.action.expression;
        if (neededAfter.has(statement))
          statement.action = { kind: "assign", target: value, value: call };
      }
    }
    if (!givers.has(routine)) continue;
    forEachStatement(body, (statement) => {
      if (statement.kind === "return") statement.value ??= value;
    });
    const origin = body.at(-1)?.origin ?? routine.origin;
    if (canFallOut(body)) body.push({ kind: "return", value, origin });
  }
}

function rewriteCalls(statement: Statement, rewrite: (part: Expression) => Expression): void {
  rewriteOwn(statement, (expression) => mapDeep(expression, rewrite));
}

/**
 * Hands a value straight to the call or `return` that it was worked out for.
 *
 *     x = 5; show(x);    =>    show(5);
 */
export function handOverValues({ functions }: StructuredProgram): void {
  for (const { body, neededAfter } of functions) {
    if (!neededAfter) continue;
    rewriteOutward(body, (list) => {
      let kept = 0;
      for (const statement of list) {
        while (kept > 0 && takesLast(statement, list[kept - 1], neededAfter)) kept--;
        list[kept++] = statement;
      }
      list.length = kept;
    });
  }
}

function takesLast(
  statement: Statement,
  before: Statement,
  neededAfter: ReadonlyMap<Variable, Set<Statement>>,
): boolean {
  if (before.kind !== "act" || before.action.kind !== "assign") return false;
  const { target, value } = before.action;
  const needing = target.kind === "variable" ? neededAfter.get(target.variable) : undefined;
  if (target.kind !== "variable" || !needing) return false;
  const isIt = (part: Expression): boolean =>
    part.kind === "variable" && part.variable === target.variable;
  if (statement.kind === "return" && statement.value && isIt(statement.value)) {
    Object.assign(statement, { value, origin: before.origin });
    return true;
  }
  const action = statement.kind === "act" ? statement.action : undefined;
  const call =
    action?.kind === "assign" ? action.value : action?.kind === "evaluate" && action.expression;
  if (!call || call.kind !== "routineCall" || !call.args.some(isIt)) return false;
  const isReplaced = action?.kind === "assign" && isIt(action.target);
  // Arguments that follow it are still evaluated after it.
  const place = call.args.findIndex(isIt);
  const isAlone = call.args.every(
    (other, index) =>
      isIt(other) ||
      ((index > place || isHarmless(other)) && !variablesIn(other).has(target.variable)),
  );
  const isShort = !somePart(
    value,
    ({ kind }) =>
      kind === "routineCall" || (kind === "conditional" && target.variable.position === undefined),
  );
  if (!isAlone || !isShort || (needing.has(statement) && !isReplaced)) return false;
  rewriteCalls(statement, (part) =>
    part.kind === "routineCall"
      ? { ...part, args: part.args.map((each) => (isIt(each) ? value : each)) }
      : part,
  );
  return true;
}
