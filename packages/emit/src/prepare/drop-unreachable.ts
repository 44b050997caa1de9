import { reach } from "@ungoto/base";
import { partsOf } from "@ungoto/lower/ir";
import {
  catches,
  evaluatedIn,
  statementsIn,
  type Jump,
  type Statement,
} from "@ungoto/structure/tree";
import type { Callable, Draft } from "../draft.ts";
import { surveyCalls } from "../typing/calls.ts";
import { Outcomes, stopperIn } from "../typing/outcomes.ts";

/** Cuts each list that it follows where control stops. */
class Trimmer extends Outcomes {
  readonly dropped: Statement[] = [];

  override completes(body: Statement[]): boolean {
    const last = body.findIndex((statement) => !this.passes(statement));
    if (last < 0) return true;
    for (const statement of body.splice(last + 1)) this.dropped.push(statement);
    const stop = body[last];
    const expression = stop.kind === "act" && stopperIn(stop.action, this.never);
    // There will be no result to store.
    if (expression) stop.action = { kind: "evaluate", expression };
    return false;
  }

  protected override passes(statement: Statement): boolean {
    const before = this.dropped.length;
    const passes = super.passes(statement);
    if (statement.kind !== "loop" || this.dropped.length === before) return passes;
    const inner = new Outcomes(this.never);
    const isRepeat = (jump: Jump): boolean => jump.kind === "continue" && catches(statement, jump);
    if (inner.completes(statement.body) || inner.jumps.some(isRepeat)) return passes;
    // The foot of the loop is not reached either, and may name what has just been dropped.
    statement.update = undefined;
    if (statement.testsLast) statement.test = statement.testsLast = undefined;
    return passes;
  }
}

/**
 * Takes out what follows an endless loop or a call that never returns, where `tsc` gives names the
 * type `never` and then refuses them.
 */
export function dropUnreachable(draft: Draft): void {
  const { functions, cutOff } = draft;
  const trimmer = new Trimmer(draft.never);
  for (const { body } of functions) trimmer.completes(body);
  if (trimmer.dropped.length === 0) return;

  const called = reach<Callable>([functions[0].routine], surveyCalls(draft).graph.calleesOf);
  const uncalled = functions
    .filter(({ routine }) => !called.has(routine))
    .flatMap(({ body }) => body);
  // A call or a RETURN may stand for a jump, and carry the origin of a statement that does run.
  const isOwn = (statement: Statement): boolean =>
    !["return", "fail"].includes(statement.kind) &&
    partsOf(evaluatedIn(statement)).every(({ kind }) => kind !== "routineCall");
  for (const gone of statementsIn([...trimmer.dropped, ...uncalled]))
    if (isOwn(gone)) cutOff.add(gone.origin);
  for (const { routine, body } of functions) {
    if (called.has(routine)) for (const { origin } of statementsIn(body)) cutOff.delete(origin);
  }
}
