import { variablesIn, type Routine, type Variable } from "@ungoto/lower/ir";
import { liveBefore, type Statement } from "../tree.ts";
import { calleesOf, reads, replaces } from "./accesses.ts";

export interface Question {
  variable: Variable;
  /** The statements that themselves read or store it. */
  mentions: readonly Statement[];
  /** Whether its value is needed once the function returns. */
  atReturn?: boolean;
  /** Whether it is needed before a call, given whether it is needed after. */
  overCall?(callee: Routine, after: boolean, statement: Statement): boolean;
}

/** Whether `body` can read the variable before it gives it a value. */
export function isNeededBy(body: Statement[], question: Question): boolean {
  const { variable, atReturn = false, overCall } = question;
  const first = body.at(0);
  if (!overCall && first?.kind === "act" && replaces(first.action, variable)) {
    return reads(first.action, variable);
  }
  const mentions = new Set(question.mentions);
  const overCalls = (statement: Statement, after: boolean): boolean => {
    if (!overCall) return after;
    const callees = calleesOf(statement);
    let needed = after;
    for (let at = callees.length - 1; at >= 0; at--) {
      // One of several calls in a condition may be skipped.
      needed = overCall(callees[at], needed, statement) || (needed && statement.kind !== "act");
    }
    return needed;
  };
  return liveBefore(body, {
    nothing: false,
    atReturn,
    union: (first, second) => first || second,
    beforeAction(action, after, statement) {
      const isMention = mentions.has(statement);
      const isRead = isMention && reads(action, variable);
      const needed = isRead || (after && !(isMention && replaces(action, variable)));
      return statement.kind === "act" ? overCalls(statement, needed) || isRead : needed;
    },
    beforeHead: (head, after, statement) =>
      overCalls(statement, after || (mentions.has(statement) && variablesIn(head).has(variable))),
    wantsStartOnly: !overCall,
  });
}
