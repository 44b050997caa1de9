import {
  armsEvent,
  textOf,
  type LineReference,
  type SourceStatement,
  type Step,
} from "@ungoto/lower/ir";
import type { Subject } from "../subject.ts";

/** One line number after GOTO, THEN, ELSE or GOSUB, those in an ON's list included. */
export interface Jump {
  statement: SourceStatement;
  target: LineReference;
  calls: boolean;
  /** The step that makes it. */
  from: Step;
  /** The step that it comes to; none if the line is missing. */
  to?: Step;
}

export function findJumps(subject: Subject): Jump[] {
  return subject.program.statements.flatMap((statement) => {
    if (statement.jumps.length === 0 || armsEvent(statement)) return [];
    const steps = subject.stepsOf(statement);
    const isPlain = statement.keyword === "GOTO" || statement.keyword === "GOSUB";
    const from = isPlain ? steps[0] : steps.find(({ operation }) => operation.kind === "select");
    if (!from || !(isPlain || statement.keyword === "ON")) return [];
    const calls =
      statement.keyword === "GOSUB" || (!isPlain && /GO\s*SUB/i.test(textOf(statement)));
    return statement.jumps.map((target) => ({
      statement,
      target,
      calls,
      from,
      to: subject.startOf(target.line),
    }));
  });
}

/** The GOTOs that can be taken, and that come to a line. */
export function liveGotos({ jumps, values }: Subject): Required<Jump>[] {
  return jumps.filter(
    (jump): jump is Required<Jump> =>
      !jump.calls &&
      jump.to !== undefined &&
      jump.from.next.some((next, index) => next === jump.to && values.canTake(jump.from, index)),
  );
}

export function isBackward({ statement, target }: Jump): boolean {
  return target.line <= statement.line.number;
}

/** ON ERROR, ON KEY and their like name lines that need have no edge to them. */
export function handlersOf(subject: Subject): Map<SourceStatement, Step[]> {
  const modelled = new Set(subject.jumps.map(({ statement }) => statement));
  const naming = subject.program.statements.filter(
    (each) => each.jumps.length > 0 && !modelled.has(each) && each.keyword !== "RESTORE",
  );
  return new Map(
    naming.map((each) => [each, each.jumps.flatMap(({ line }) => subject.startOf(line) ?? [])]),
  );
}
