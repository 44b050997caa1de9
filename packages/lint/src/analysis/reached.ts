import { reach } from "@ungoto/base";
import { calleeOf, type SourceStatement } from "@ungoto/lower/ir";
import type { Subject } from "../subject.ts";
import { handlersOf } from "./jumps.ts";

const DECLARATIONS = new Set(["DIM", "DEF", "OPTION"]);
/** The first step of these leaves the clause above; the test comes after it. */
const CLAUSES = new Set(["CASE", "ELSEIF"]);

/** Takes every GOSUB to return and every NEXT to go on, since other rules report those that do not. */
export function reachedStatements(subject: Subject): Set<SourceStatement> {
  const { program } = subject;
  const handlers = handlersOf(subject);
  const steps = reach([program.entry], (step) => {
    const callee = calleeOf(step);
    return callee ? [callee, ...step.next] : [...step.next, ...(handlers.get(step.origin) ?? [])];
  });
  const reached = program.statements.filter((statement) => {
    const own = subject.stepsOf(statement);
    // Where these are declarations, they have a step of their own at the program's start.
    const entries =
      DECLARATIONS.has(statement.keyword) || CLAUSES.has(statement.keyword) ? own : own.slice(0, 1);
    return entries.some((step) => steps.has(step));
  });
  return new Set(reached);
}
