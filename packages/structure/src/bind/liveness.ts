import type { Routine, Variable } from "@ungoto/lower/ir";
import { liveBefore, type Statement } from "../tree.ts";
import { accessOfAction, accessOfExpression, type Access } from "./accesses.ts";

export interface Question {
  variable: Variable;
  /** Whether its value is needed once the function returns. */
  atReturn: boolean;
  /** Whether it is needed before a call, given whether it is needed after. */
  overCall?(callee: Routine, after: boolean, statement: Statement): boolean;
}

/** Whether `body` can read the variable before it gives it a value. */
export function isNeededBy(body: Statement[], { variable, atReturn, overCall }: Question): boolean {
  function over({ reads, replaces, calls }: Access, after: boolean, statement: Statement): boolean {
    let needed = after && !replaces.includes(variable);
    for (let at = calls.length - 1; overCall && at >= 0; at--) {
      // One of several calls in a condition may be skipped.
      const before = overCall(calls[at], needed || reads.has(variable), statement);
      needed = before || (needed && statement.kind !== "act");
    }
    return needed || reads.has(variable);
  }

  return liveBefore(body, {
    nothing: false,
    atReturn,
    union: (first, second) => first || second,
    beforeAction: (action, after, statement) => over(accessOfAction(action), after, statement),
    beforeHead: (head, after, statement) => over(accessOfExpression(head), after, statement),
    wantsStartOnly: !overCall,
  });
}
