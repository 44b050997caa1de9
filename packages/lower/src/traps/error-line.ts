import type { TrappingRules } from "@ungoto/syntax/dialects";
import { constantOf, HOLDS, type Expression } from "../ir/expression.ts";
import type { Program, Step } from "../ir/program.ts";
import type { SourceStatement } from "../ir/source.ts";
import { evaluatedBy, operandsOf, somePart } from "../ir/walk.ts";

/** What a condition comes to when ERL is `line`, if that settles it. */
function settle(condition: Expression, line: number): boolean | undefined {
  if (condition.kind === "compare") {
    const [left, right] = [condition.left, condition.right].map((side) =>
      side.kind === "builtin" && side.builtin.meaning === "errorLine" ? line : constantOf(side),
    );
    return left === undefined || right === undefined
      ? undefined
      : HOLDS[condition.operator](left, right);
  }
  const meaning = condition.kind === "builtin" && condition.builtin.meaning;
  if (condition.kind !== "builtin" || (meaning !== "both" && meaning !== "either"))
    return undefined;
  const decisive = meaning === "either";
  const sides = condition.args.map((side) => settle(side, line));
  if (sides.includes(decisive)) return decisive;
  return sides.includes(undefined) ? undefined : !decisive;
}

/** What ERL gives for a statement's own error. */
export function ownLineOf({ errorLine, line }: SourceStatement): number {
  return errorLine ?? line.number;
}

/** The same, unless an error there can be put down to its DATA's or its WHILE's line. */
export function errorLineOf(statement: SourceStatement): number | undefined {
  return /^(READ|WEND)$/.test(statement.keyword) ? undefined : ownLineOf(statement);
}

/** The successors that a handler's step can take when ERL is `line`. */
export function waysGiven({ operation, next }: Step, line: number | undefined): Step[] {
  const isTest = operation.kind === "branch" && line !== undefined;
  const settled = isTest ? settle(operation.condition, line) : undefined;
  return settled === undefined ? next : [next[settled ? 0 : 1]];
}

/**
 * Gives a test of whether the runtime must be told a line when it fails. It need not be if the
 * listing only compares ERL with constants, and all of those treat the line as they would 0.
 */
export function linesThatMatter(
  { steps }: Program,
  rules: TrappingRules,
): (line: number) => boolean {
  const isRead = (part: Expression): boolean =>
    part.kind === "builtin" &&
    rules.readsLine(part.builtin.name, part.args[0] && constantOf(part.args[0]));
  const isTest = (part: Expression): boolean =>
    part.kind === "compare" && settle(part, 0) !== undefined;
  const tests: Expression[] = [];
  const readsOtherwise = (part: Expression): boolean => {
    if (!operandsOf(part).some(isRead)) return false;
    if (!isTest(part)) return true;
    tests.push(part);
    return false;
  };
  const allMatter = steps.some(({ operation }) =>
    evaluatedBy(operation).some((value) => isRead(value) || somePart(value, readsOtherwise)),
  );
  return (line) => allMatter || tests.some((test) => settle(test, line) !== settle(test, 0));
}
