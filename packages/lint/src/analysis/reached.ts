import { calleeOf } from "@ungoto/flow/graph/calls";
import { reach } from "@ungoto/flow/graph/search";
import type { Step } from "@ungoto/flow/program";
import type { SourceStatement } from "@ungoto/flow/source";
import type { Subject } from "../subject.ts";

/** Takes every GOSUB to return and every NEXT to go on, since other rules report those that do not. */
export function reachedStatements(subject: Subject): Set<SourceStatement> {
  const { program, text } = subject;
  const modelled = new Set(subject.jumps.map(({ statement }) => statement));
  // ON ERROR, ON KEY and their like name lines that need have no edge to them.
  const handlersOf = (statement: SourceStatement): Step[] =>
    modelled.has(statement) || statement.keyword === "RESTORE"
      ? []
      : statement.jumps.flatMap(({ line }) =>
          text.hasLine(line) ? subject.stepsOf(text.statementsIn(line)[0])[0] : [],
        );
  const steps = reach([program.entry], (step) => {
    const callee = calleeOf(step);
    return callee ? [callee, ...step.next] : [...step.next, ...handlersOf(step.origin)];
  });
  const reached = program.statements.filter((statement) =>
    steps.has(subject.stepsOf(statement)[0]),
  );
  return new Set(reached);
}
