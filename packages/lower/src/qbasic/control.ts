import { BOTH } from "@ungoto/syntax/dialects";
import type { CaseTest, Formula, LoopTest } from "@ungoto/syntax/parse";
import { call, joined } from "../build.ts";
import { spanOf } from "../context.ts";
import { asCondition, asNumber } from "../formulas/values.ts";
import { canFail, isRepeatable } from "../ir/effects.ts";
import type { Comparison, Expression } from "../ir/expression.ts";
import { textOf } from "../ir/source.ts";
import { mayBeWide } from "../ir/wide-rules.ts";
import { ONWARD, type Destination } from "../step-builder.ts";
import type { Entry } from "../survey/layout.ts";
import { isWhole, kindOf, typed, type Typed } from "./data-types.ts";
import { held, lowerValue } from "./formulas.ts";
import { convert } from "./numbers.ts";
import type { Block } from "./outline.ts";
import { compared, handedOn } from "./precision.ts";
import type { Scoped } from "./scope.ts";

export function after({ landings }: Scoped, block: Block): Destination {
  return () => landings.get(block) ?? block.closer.following;
}

/** Goes on if the condition holds (or, for UNTIL, fails), and otherwise to `elsewhere`. */
export function lowerTest(
  context: Scoped,
  { until, condition }: Partial<LoopTest> & { condition: Formula },
  elsewhere: Destination,
  onward: Destination = ONWARD,
): void {
  const test = asCondition(context, lowerValue(context, condition));
  context.steps.branch(test, until ? elsewhere : onward, until ? onward : elsewhere);
}

/** The test of the clause after the current one, or the end of the block. */
export function nextClause({ landings }: Scoped, { clauses, begun, closer }: Block): Destination {
  const clause = clauses[begun] ?? closer;
  return () => landings.get(clause) ?? clause.source.index;
}

/** To run into an ELSEIF, ELSE or CASE is to leave the block; its test is only jumped to. */
export function beginClause(context: Scoped, block: Block): void {
  const { steps, entry } = context;
  context.landings.set(entry, steps.afterNext());
  steps.jump(block.closer.source.index);
  block.begun++;
}

function callsFunction({ procedures }: Scoped, { source }: Entry): boolean {
  const words = textOf(source)
    .toUpperCase()
    .match(/[\w.]+/g);
  return words?.some((word) => procedures.has(word)) ?? false;
}

export function lowerSelect(context: Scoped, block: Block, formula: Formula): void {
  const value = handedOn(lowerValue(context, formula));
  const subject = value.type === "boolean" ? typed("integer", asNumber(context, value)) : value;
  const { expression } = subject;
  // No variable can hold all the bits of a formula, so one that needs them is worked out again.
  const staysInPlace =
    (expression.kind === "variable" || (mayBeWide(expression) && isRepeatable(expression))) &&
    !block.clauses.some((clause) => callsFunction(context, clause));
  if (staysInPlace && canFail(expression)) context.steps.evaluate(expression);
  context.subjects.set(block, {
    ...subject,
    expression: staysInPlace
      ? { ...expression, span: undefined }
      : held(context, "subject", expression),
    wide: undefined,
  });
  context.steps.jump(nextClause(context, block));
}

function matching(
  context: Scoped,
  subject: Typed,
  { operator: mark, value, upper }: CaseTest,
): Expression {
  const kind = kindOf(subject);
  const compare = (comparison: string, formula: Formula): Expression => {
    const test = lowerValue(context, formula);
    // A test is rounded to suit a whole subject, but not to suit a SINGLE.
    const right =
      kind === "string" || isWhole(kind)
        ? convert(context, test, { kind })
        : asNumber(context, compared(subject, test)[1]);
    const operator = comparison as Comparison;
    const span = spanOf(context, formula);
    return { kind: "compare", operator, left: subject.expression, right, span };
  };
  return upper ? call(BOTH, compare(">=", value), compare("<=", upper)) : compare(mark, value);
}

export function lowerCase(context: Scoped, block: Block, tests: CaseTest[]): void {
  const { steps, entry } = context;
  const subject = context.subjects.get(block);
  if (!subject) return;
  const matches = tests.map((test) => matching(context, subject, test));
  // A call becomes steps before its branch, so a test that makes one needs a branch of its own.
  const conditions = callsFunction(context, entry) ? matches : [joined("or", matches)];
  conditions.forEach((condition, index) => {
    const otherwise = index + 1 < conditions.length ? ONWARD : nextClause(context, block);
    steps.branch(condition, entry.following, otherwise);
  });
}
