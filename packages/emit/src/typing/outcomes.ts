// The ways in which control can leave some statements, as `tsc` sees them.
import type { Action, Expression, Routine } from "@ungoto/lower/ir";
import { bodiesOf, catches, type Jump, type Statement } from "@ungoto/structure/tree";

export function neverReturns(expression: Expression, never: Set<Routine>): boolean {
  if (expression.kind === "routineCall") return never.has(expression.routine);
  if (expression.kind !== "builtin") return false;
  return expression.builtin.meaning === "fail" || expression.builtin.stops === true;
}

/** The call that an action does not come back from, if there is one. */
export function stopperIn(action: Action, never: Set<Routine>): Expression | undefined {
  if (action.kind === "evaluate" && neverReturns(action.expression, never))
    return action.expression;
  if (action.kind !== "assign" || action.target.kind !== "variable") return undefined;
  const { value } = action;
  return value.kind === "routineCall" && never.has(value.routine) ? value : undefined;
}

/** Follows control through statements, given the routines that never return. */
export class Outcomes {
  /** The jumps that control has come to, and that leave all that has been followed. */
  readonly jumps: Jump[] = [];
  protected readonly never: Set<Routine>;

  constructor(never: Set<Routine>) {
    this.never = never;
  }

  /** Whether control can run off the end. */
  completes(body: Statement[]): boolean {
    for (const statement of body) if (!this.passes(statement)) return false;
    return true;
  }

  protected passes(statement: Statement): boolean {
    switch (statement.kind) {
      case "act":
        return !stopperIn(statement.action, this.never);
      case "declare":
        return true;
      case "break":
      case "continue":
      case "return":
        if (
          statement.kind === "return" &&
          statement.value &&
          neverReturns(statement.value, this.never)
        )
          return false;
        this.jumps.push(statement);
        return false;
      default:
        return this.passesThrough(statement);
    }
  }

  private passesThrough(statement: Statement): boolean {
    const { jumps } = this;
    let kept = jumps.length;
    let reachesEnd = false;
    let breaks = false;
    for (const body of bodiesOf(statement)) reachesEnd = this.completes(body) || reachesEnd;
    for (let at = kept; at < jumps.length; at++) {
      if (!catches(statement, jumps[at])) jumps[kept++] = jumps[at];
      else if (jumps[at].kind === "break") breaks = true;
      else reachesEnd = true;
    }
    jumps.length = kept;
    if (statement.kind !== "loop") return breaks || reachesEnd;
    return breaks || (!!statement.test && (reachesEnd || !statement.testsLast));
  }
}
