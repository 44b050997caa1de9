import { BOTH } from "@ungoto/syntax/dialects";
import type { CaseTest, Formula, LoopTest } from "@ungoto/syntax/parse";
import { call, joined } from "../build.ts";
import { spanOf } from "../context.ts";
import { asCondition, asNumber, evaluate } from "../formulas/values.ts";
import { canFail, isRepeatable } from "../ir/effects.ts";
import type { Comparison, Expression } from "../ir/expression.ts";
import { mayBeWide } from "../ir/wide-rules.ts";
import { ONWARD, type Destination } from "../step-builder.ts";
import type { Entry } from "../survey/layout.ts";
import { isWhole, kindOf, typed, type Typed } from "./data-types.ts";
import { held, lowerValue } from "./formulas.ts";
import { convert } from "./numbers.ts";
import type { Block } from "./outline.ts";
import { compared, handedOn } from "./precision.ts";
import type { Lowering } from "./scope.ts";

export function after({ landings }: Lowering, block: Block): Destination {
  return () => landings.get(block) ?? block.closer.following;
}

/** Goes on if the condition holds (or, for UNTIL, fails), and otherwise to `elsewhere`. */
export function lowerTest(
  lowering: Lowering,
  { until, condition }: Partial<LoopTest> & { condition: Formula },
  elsewhere: Destination,
  onward: Destination = ONWARD,
): void {
  const { context } = lowering;
  const test = asCondition(context, lowerValue(lowering, condition));
  context.steps.add(
    { kind: "branch", condition: test },
    until ? [elsewhere, onward] : [onward, elsewhere],
  );
}

/** The test of the clause after the current one, or the end of the block. */
export function nextClause({ landings }: Lowering, { clauses, begun, closer }: Block): Destination {
  const clause = clauses[begun] ?? closer;
  return () => landings.get(clause) ?? clause.source.index;
}

/** To run into an ELSEIF, ELSE or CASE is to leave the block; its test is only jumped to. */
export function beginClause(lowering: Lowering, block: Block): void {
  const { steps, entry } = lowering.context;
  lowering.landings.set(entry, steps.afterNext());
  steps.jump(block.closer.source.index);
  block.begun++;
}

function callsFunction({ procedures }: Lowering, { source }: Entry): boolean {
  const words = source.line.text
    .slice(source.start, source.end)
    .toUpperCase()
    .match(/[\w.]+/g);
  return words?.some((word) => procedures.has(word)) ?? false;
}

export function lowerSelect(lowering: Lowering, block: Block, formula: Formula): void {
  const value = handedOn(lowerValue(lowering, formula));
  const subject =
    value.type === "boolean" ? typed("integer", asNumber(lowering.context, value)) : value;
  const { expression } = subject;
  // No variable can hold all the bits of a formula, so one that needs them is worked out again.
  const staysInPlace =
    (expression.kind === "variable" || (mayBeWide(expression) && isRepeatable(expression))) &&
    !block.clauses.some((clause) => callsFunction(lowering, clause));
  if (staysInPlace && canFail(expression)) evaluate(lowering.context, expression);
  lowering.subjects.set(block, {
    ...subject,
    expression: staysInPlace
      ? { ...expression, span: undefined }
      : held(lowering, "subject", expression),
    wide: undefined,
  });
  lowering.context.steps.jump(nextClause(lowering, block));
}

function matching(
  lowering: Lowering,
  subject: Typed,
  { operator, value, upper }: CaseTest,
): Expression {
  const { context } = lowering;
  const kind = kindOf(subject);
  const compare = (comparison: string, formula: Formula): Expression => {
    const test = lowerValue(lowering, formula);
    // A test is rounded to suit a whole subject, but not to suit a SINGLE.
    const right =
      kind === "string" || isWhole(kind)
        ? convert(lowering, test, { kind })
        : asNumber(context, compared(subject, test)[1]);
    const left = subject.expression;
    return {
      kind: "compare",
      operator: comparison as Comparison,
      left,
      right,
      span: spanOf(context, formula),
    };
  };
  return upper ? call(BOTH, compare(">=", value), compare("<=", upper)) : compare(operator, value);
}

export function lowerCase(lowering: Lowering, block: Block, tests: CaseTest[]): void {
  const { steps, entry } = lowering.context;
  const subject = lowering.subjects.get(block);
  if (!subject) return;
  const matches = tests.map((test) => matching(lowering, subject, test));
  // A call becomes steps before its branch, so a test that makes one needs a branch of its own.
  const conditions = callsFunction(lowering, entry) ? matches : [joined("or", matches)];
  conditions.forEach((condition, index) => {
    const otherwise = index + 1 < conditions.length ? ONWARD : nextClause(lowering, block);
    steps.add({ kind: "branch", condition }, [entry.following, otherwise]);
  });
}
