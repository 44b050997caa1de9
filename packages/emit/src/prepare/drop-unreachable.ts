import { reach } from "@ungoto/base";
import { bodiesOf, type Statement } from "@ungoto/structure/tree";
import { evaluatedIn, partsOf, statementsIn } from "../tree/walk.ts";
import { outcomesOf, stopperIn } from "../typing/outcomes.ts";
import type { Draft, DraftFunction } from "../draft.ts";

/**
 * Takes out what follows an endless loop or a call that never returns, where `tsc` gives names the
 * type `never` and then refuses them.
 */
export function dropUnreachable(draft: Draft): void {
  const { never } = draft;
  const dropped: Statement[] = [];
  const stoppers = { never, endReturns: false };
  const trim = (body: Statement[]): void => {
    const last = body.findIndex((statement) => !outcomesOf([statement], stoppers).completes);
    for (const statement of last < 0 ? [] : body.splice(last + 1)) dropped.push(statement);
    const stop = body.at(-1);
    const expression = stop?.kind === "act" && stopperIn(stop.action, never);
    // There will be no result to store.
    if (expression)
      Object.assign(stop, { action: { kind: "evaluate", expression }, declares: undefined });
    for (const statement of body) {
      const before = dropped.length;
      bodiesOf(statement).forEach(trim);
      if (statement.kind !== "loop" || dropped.length === before) continue;
      const { completes, continues } = outcomesOf(statement.body, stoppers);
      if (completes || continues.has(undefined) || continues.has(statement.label)) continue;
      // The foot of the loop is not reached either, and may name what has just been dropped.
      statement.update = undefined;
      if (statement.testsLast) Object.assign(statement, { test: undefined, testsLast: undefined });
    }
  };
  for (const { body } of draft.functions) trim(body);
  if (dropped.length === 0) return;

  const byRoutine = new Map(draft.functions.map((each) => [each.routine, each]));
  const calleesOf = ({ body }: DraftFunction): DraftFunction[] =>
    partsOf(statementsIn(body).flatMap(evaluatedIn)).flatMap(
      (part) => (part.kind === "routineCall" && byRoutine.get(part.routine)) || [],
    );
  const called = reach(draft.functions.slice(0, 1), calleesOf);
  const uncalled = draft.functions.filter((each) => !called.has(each)).flatMap(({ body }) => body);
  // A call or a RETURN may stand for a jump, and carry the origin of a statement that does run.
  const isOwn = (statement: Statement): boolean =>
    !["return", "fail"].includes(statement.kind) &&
    partsOf(evaluatedIn(statement)).every(({ kind }) => kind !== "routineCall");
  const gone = statementsIn([...dropped, ...uncalled]).filter(isOwn);
  const lost = new Set(gone.map(({ origin }) => origin));
  for (const { body } of called) for (const { origin } of statementsIn(body)) lost.delete(origin);
  draft.cutOff = lost;
}
