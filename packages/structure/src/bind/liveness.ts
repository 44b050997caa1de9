import type { Routine, Variable } from "@ungoto/lower/ir";
import type { Label, Statement, StatementOf } from "../tree.ts";
import { accessOfAction, accessOfExpression, type Access } from "./accesses.ts";

export interface Question {
  variable: Variable;
  /** Whether its value is needed once the function returns. */
  atReturn: boolean;
  /** Whether it is needed before a call, given whether it is needed after. */
  overCall?(callee: Routine, after: boolean, statement: Statement): boolean;
}

/** Whether the value is needed at each place that a jump can reach. */
interface Targets {
  onBreak: boolean;
  onContinue: boolean;
  labels: ReadonlyMap<Label, { onBreak: boolean; onContinue: boolean }>;
  /** Some loop around will be gone through again, so this one need not be. */
  isFirstPass?: boolean;
}

const OUTSIDE: Targets = { onBreak: false, onContinue: false, labels: new Map() };

/** Whether `body` can read the variable before it gives it a value. */
export function isNeededBy(body: Statement[], question: Question): boolean {
  const { variable, atReturn, overCall } = question;

  function over(access: Access | undefined, after: boolean, statement: Statement): boolean {
    if (!access) return after;
    let needed = after && !access.replaces.includes(variable);
    for (const callee of access.calls.toReversed()) {
      // One of several calls in a condition may be skipped.
      const before = overCall?.(callee, needed || access.reads.has(variable), statement) ?? needed;
      needed = before || (needed && statement.kind !== "act");
    }
    return needed || access.reads.has(variable);
  }

  function list(statements: Statement[], after: boolean, targets: Targets): boolean {
    return statements.reduceRight((needed, statement) => one(statement, needed, targets), after);
  }

  function loop(statement: StatementOf<"loop">, after: boolean, outer: Targets): boolean {
    const { init, update, test, testsLast, label, body } = statement;
    const testing = (atBody: boolean): boolean =>
      test ? over(accessOfExpression(test), atBody || after, statement) : atBody;
    const pass = (atBody: boolean, isFirstPass: boolean): boolean => {
      const onContinue = over(update && accessOfAction(update.action), testing(atBody), statement);
      const own = { onBreak: after, onContinue };
      const labels = label ? new Map(outer.labels).set(label, own) : outer.labels;
      return list(body, onContinue, { ...own, labels, isFirstPass });
    };
    const atBody = pass(false, true);
    // A second pass changes no answer here, but tells `overCall` the truth.
    if (overCall && !outer.isFirstPass) pass(atBody, false);
    return over(
      init && accessOfAction(init.action),
      testsLast ? atBody : testing(atBody),
      statement,
    );
  }

  function one(statement: Statement, after: boolean, targets: Targets): boolean {
    const any = (bodies: Statement[][], inner: Targets): boolean =>
      bodies.map((each) => list(each, after, inner)).includes(true);
    switch (statement.kind) {
      case "act":
        return over(accessOfAction(statement.action), after, statement);
      case "declare":
        return after;
      case "if": {
        const needed = any([statement.then, statement.otherwise], targets);
        return over(accessOfExpression(statement.condition), needed, statement);
      }
      case "switch": {
        const bodies = [...statement.arms.map((arm) => arm.body), statement.otherwise];
        const needed = any(bodies, { ...targets, onBreak: after });
        return over(accessOfExpression(statement.value), needed, statement);
      }
      case "loop":
        return loop(statement, after, targets);
      case "block": {
        const own = { onBreak: after, onContinue: false };
        const labels = new Map(targets.labels).set(statement.label, own);
        return list(statement.body, after, { ...targets, labels });
      }
      case "try": {
        const needed = any([statement.body, statement.handler], targets);
        return over(accessOfExpression(statement.caught), needed, statement);
      }
      case "break":
      case "continue": {
        const { label, kind } = statement;
        const place = label ? (targets.labels.get(label) ?? OUTSIDE) : targets;
        return kind === "break" ? place.onBreak : place.onContinue;
      }
      case "return":
        return over(statement.value && accessOfExpression(statement.value), atReturn, statement);
      default:
        return false;
    }
  }

  return list(body, atReturn, OUTSIDE);
}
