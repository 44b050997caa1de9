import {
  mapAction,
  mapDeep,
  mapTargets,
  type Action,
  type Expression,
  type Variable,
} from "@ungoto/lower/ir";
import { rewriteOwn, type LoopClause, type Statement, type StructuredProgram } from "../tree.ts";
import { passedIn } from "./hand-over.ts";
import { websOf } from "./local-webs.ts";

/**
 * The calls of one subroutine tied the uses of its variables together. With a parameter or a result in
 * their place, each use is its own variable again.
 *
 *     c = roll(); ... c = roll();    =>    const harvest = roll(); ... const rats = roll();
 */
export function splitLocals({ functions }: StructuredProgram): void {
  for (const made of functions) {
    const { results = [], parameters } = made.routine;
    for (const [variable, mentions] of passedIn(made)) {
      // A record's keys are its variables' names.
      if (
        variable.isArray ||
        mentions.length < 3 ||
        (results.length > 1 && results.includes(variable))
      )
        continue;
      const webs = websOf(made, variable, mentions, true);
      const first =
        webs.find(({ isEntered }) => isEntered) ??
        (parameters.includes(variable) ? undefined : webs[0]);
      for (const web of webs) {
        if (web === first || web.stores.length === 0) continue;
        const fresh = { ...variable, position: variable.position === -1 ? -1 : undefined };
        for (const statement of new Set([...web.stores, ...web.reads]))
          rename(statement, variable, fresh);
        (made.locals ??= []).push(fresh);
      }
    }
  }
}

export function rename(statement: Statement, old: Variable, fresh: Variable): void {
  const renamed = <Part extends Expression>(part: Part): Part =>
    part.kind === "variable" && part.variable === old ? { ...part, variable: fresh } : part;
  const deep = (whole: Expression): Expression => mapDeep(whole, renamed);
  const inAction = (action: Action): Action => mapTargets(mapAction(action, deep), renamed);
  const inClause = (clause: LoopClause): LoopClause => ({
    ...clause,
    action: inAction(clause.action) as LoopClause["action"],
  });
  if (statement.kind === "act") statement.action = inAction(statement.action);
  else rewriteOwn(statement, deep);
  if (statement.kind !== "loop") return;
  statement.init &&= inClause(statement.init);
  statement.update &&= inClause(statement.update);
}
