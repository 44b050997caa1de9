import type { Action, Expression, Routine } from "@ungoto/lower/ir";
import type { Label, Statement } from "@ungoto/structure/tree";
import { chainOf } from "../tree/walk.ts";

/** The ways in which control can leave some statements, as `tsc` sees them. */
export interface Outcomes {
  completes: boolean;
  returns: boolean;
  /** The labels that are jumped to; `undefined` stands for a jump without one. */
  breaks: Set<Label | undefined>;
  continues: Set<Label | undefined>;
}

export interface Stoppers {
  /** The routines that never return. */
  never: Set<Routine>;
  /** Whether `end` is written as `return`. */
  endReturns: boolean;
}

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

function anyOf(choices: Outcomes[]): Outcomes {
  return {
    completes: choices.some(({ completes }) => completes),
    returns: choices.some(({ returns }) => returns),
    breaks: new Set(choices.flatMap(({ breaks }) => [...breaks])),
    continues: new Set(choices.flatMap(({ continues }) => [...continues])),
  };
}

/** Removes the jumps that a loop catches, and says whether there were any. */
function catchJumps(jumps: Set<Label | undefined>, label: Label | undefined): boolean {
  const labelled = jumps.delete(label);
  return jumps.delete(undefined) || labelled;
}

function outcomesOfCompound(statement: Statement, stoppers: Stoppers): Outcomes | undefined {
  const either = (bodies: Statement[][]): Outcomes =>
    anyOf(bodies.map((body) => outcomesOf(body, stoppers)));
  switch (statement.kind) {
    case "if": {
      const chain = chainOf(statement);
      return either([...chain.map(({ then }) => then), chain[chain.length - 1].otherwise]);
    }
    case "switch": {
      const inner = either([...statement.arms.map(({ body }) => body), statement.otherwise]);
      return { ...inner, completes: inner.breaks.delete(undefined) || inner.completes };
    }
    case "loop": {
      const inner = outcomesOf(statement.body, stoppers);
      const repeats = catchJumps(inner.continues, statement.label) || inner.completes;
      const isTested = !!statement.test && (repeats || !statement.testsLast);
      return { ...inner, completes: catchJumps(inner.breaks, statement.label) || isTested };
    }
    case "block": {
      const inner = outcomesOf(statement.body, stoppers);
      return { ...inner, completes: inner.breaks.delete(statement.label) || inner.completes };
    }
    case "try":
      return either([statement.body, statement.handler]);
    default:
      return undefined;
  }
}

export function outcomesOf(body: Statement[], stoppers: Stoppers): Outcomes {
  const all = anyOf([]);
  for (const statement of body) {
    const inner = outcomesOfCompound(statement, stoppers);
    if (inner) {
      all.returns ||= inner.returns;
      for (const label of inner.breaks) all.breaks.add(label);
      for (const label of inner.continues) all.continues.add(label);
      if (inner.completes) continue;
    } else if (statement.kind === "act") {
      if (!stopperIn(statement.action, stoppers.never)) continue;
    } else if (statement.kind === "declare") {
      continue;
    } else if (statement.kind === "break" || statement.kind === "continue") {
      (statement.kind === "break" ? all.breaks : all.continues).add(statement.label);
    } else if (statement.kind === "return") {
      all.returns ||= !statement.value || !neverReturns(statement.value, stoppers.never);
    } else if (statement.kind === "end") {
      all.returns ||= stoppers.endReturns && !statement.breaks;
    }
    return all;
  }
  return { ...all, completes: true };
}
