import { calleeOf } from "@ungoto/flow/graph/calls";
import { reach } from "@ungoto/flow/graph/search";
import type { SourceStatement } from "@ungoto/flow/source";
import type { Subject } from "../subject.ts";
import { handlersOf } from "./jumps.ts";

/** Takes every GOSUB to return and every NEXT to go on, since other rules report those that do not. */
export function reachedStatements(subject: Subject): Set<SourceStatement> {
  const { program } = subject;
  const handlers = handlersOf(subject);
  const steps = reach([program.entry], (step) => {
    const callee = calleeOf(step);
    return callee ? [callee, ...step.next] : [...step.next, ...(handlers.get(step.origin) ?? [])];
  });
  const reached = program.statements.filter((statement) =>
    steps.has(subject.stepsOf(statement)[0]),
  );
  return new Set(reached);
}
