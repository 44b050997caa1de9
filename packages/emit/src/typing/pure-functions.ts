import { reach } from "@ungoto/base";
import { partsOf, writtenBy, type Action, type Expression, type Variable } from "@ungoto/lower/ir";
import { actionsOf, evaluatedIn, someStatement, type Statement } from "@ungoto/structure/tree";
import type { Callable, Draft } from "../draft.ts";
import { surveyCalls } from "./calls.ts";

const INWARD = new Set<Action["kind"]>(["assign", "evaluate", "dim", "comment"]);

/**
 * Finds the functions that work on their arguments alone, and so can be called when no game is
 * running. One may raise a BASIC error, or change an array that it is given.
 */
export function findPureFunctions(draft: Draft): void {
  if (!draft.options.exportPure) return;
  const { functions, fixed, shared, locals } = draft;
  const constants = new Set(shared.filter(({ value }) => value).map(({ variable }) => variable));
  const isState = (variable: Variable): boolean =>
    variable.role !== "parameter" && !locals.has(variable) && !constants.has(variable);

  function reachesOut(part: Expression): boolean {
    if (part.kind === "variable") return isState(part.variable);
    if (part.kind === "element") return isState(part.array);
    if (part.kind === "userCall") return !fixed.has(part.callee);
    return part.kind === "builtin" && (part.builtin.effect !== "none" || !!part.builtin.waits);
  }

  const isImpure = (statement: Statement): boolean =>
    statement.kind === "end" ||
    statement.kind === "restart" ||
    actionsOf(statement).some((one) => !INWARD.has(one.kind) || writtenBy(one).some(isState)) ||
    partsOf(evaluatedIn(statement)).some(reachesOut);

  const impure: Callable[] = [functions[0].routine];
  for (const { routine, body } of functions)
    if (someStatement(body, isImpure)) impure.push(routine);
  for (const [callee, { body }] of fixed) if (partsOf([body]).some(reachesOut)) impure.push(callee);
  const tainted = reach(impure, surveyCalls(draft).graph.callersOf);
  for (const callable of [...functions.map(({ routine }) => routine), ...fixed.keys()]) {
    if (!tainted.has(callable)) draft.exported.add(callable);
  }
}
