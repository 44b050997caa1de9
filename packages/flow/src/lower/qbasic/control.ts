import { BOTH, PAST_LIMIT } from "@ungoto/syntax/dialects/builtins";
import type { CaseTest, LoopTest } from "@ungoto/syntax/parse/qbasic/tree";
import type { Formula, StatementOf } from "@ungoto/syntax/parse/tree";
import { isHarmless, isRepeatable } from "../../effects.ts";
import {
  numberLiteral,
  type Comparison,
  type Expression,
  type Variable,
} from "../../expression.ts";
import { variableOf, variablesIn } from "../../walk.ts";
import { mismatch, spanOf } from "../context.ts";
import { hold } from "../formulas.ts";
import type { Entry } from "../layout.ts";
import { signOf } from "../loops.ts";
import { isLiteral } from "../operators.ts";
import type { Destination } from "../step-builder.ts";
import { asCondition, call } from "../values.ts";
import { held, locateTarget, lowerValue, scalarAt } from "./formulas.ts";
import { checked, convert, kindOf, typed, type Typed } from "./numbers.ts";
import type { Block } from "./outline.ts";
import type { Lowering } from "./scope.ts";

export function at({ context }: Lowering, { source }: Entry): Destination {
  return context.steps.statement(source.index);
}

export function after({ context, landings }: Lowering, block: Block): Destination {
  return () => (landings.get(block) ?? context.steps.statement(block.closer.following))();
}

export function jump({ context }: Lowering, destination: Destination): void {
  context.steps.add({ kind: "skip" }, [destination]);
}

/** Goes on if the condition holds (or, for UNTIL, fails), and otherwise to `elsewhere`. */
export function lowerTest(
  lowering: Lowering,
  { until, condition }: LoopTest,
  elsewhere: Destination,
  onward = lowering.context.steps.onward(),
): void {
  const { context } = lowering;
  const test = asCondition(context, lowerValue(lowering, condition));
  context.steps.add(
    { kind: "branch", condition: test },
    until ? [elsewhere, onward] : [onward, elsewhere],
  );
}

/** The test of the clause after the current one, or the end of the block. */
export function nextClause(lowering: Lowering, { clauses, closer }: Block): Destination {
  const { index } = lowering.context.entry.source;
  const clause = clauses.find(({ source }) => source.index > index) ?? closer;
  return () => (lowering.landings.get(clause) ?? at(lowering, clause))();
}

/** To run into an ELSEIF, ELSE or CASE is to leave the block; its test is only jumped to. */
export function beginClause(lowering: Lowering, { closer }: Block): void {
  const { steps, entry } = lowering.context;
  lowering.landings.set(entry, steps.onward());
  jump(lowering, at(lowering, closer));
}

function callsFunction({ procedures }: Lowering, { source }: Entry): boolean {
  const words = source.line.text
    .slice(source.start, source.end)
    .toUpperCase()
    .match(/[\w.]+/g);
  return words?.some((word) => procedures.has(word)) ?? false;
}

export function lowerSelect(lowering: Lowering, block: Block, formula: Formula): void {
  const value = lowerValue(lowering, formula);
  const kind = kindOf(value);
  const subject = convert(lowering, value, { kind });
  const isSteady =
    subject.kind === "variable" && !block.clauses.some((clause) => callsFunction(lowering, clause));
  lowering.subjects.set(
    block,
    typed(kind, isSteady ? { ...subject, span: undefined } : held(lowering, "subject", subject)),
  );
  jump(lowering, nextClause(lowering, block));
}

function matching(
  lowering: Lowering,
  subject: Typed,
  { operator, value, upper }: CaseTest,
): Expression {
  const compare = (comparison: string, formula: Formula): Expression => ({
    kind: "compare",
    operator: comparison as Comparison,
    left: subject.expression,
    right: convert(lowering, lowerValue(lowering, formula), { kind: kindOf(subject) }),
    span: spanOf(lowering.context, formula),
  });
  return upper ? call(BOTH, compare(">=", value), compare("<=", upper)) : compare(operator, value);
}

export function lowerCase(lowering: Lowering, block: Block, tests: CaseTest[]): void {
  const { steps, entry } = lowering.context;
  const subject = lowering.subjects.get(block);
  if (!subject) return;
  const matches = tests.map((test) => matching(lowering, subject, test));
  // A call becomes steps before its branch, so a test that makes one needs a branch of its own.
  const conditions = callsFunction(lowering, entry)
    ? matches
    : [matches.reduce((left, right) => ({ kind: "logical", operator: "or", left, right }))];
  conditions.forEach((condition, index) => {
    const otherwise = index + 1 < conditions.length ? steps.onward() : nextClause(lowering, block);
    steps.add({ kind: "branch", condition }, [steps.statement(entry.following), otherwise]);
  });
}

function keyOf({ opener }: Block): string {
  return `FOR@${opener.source.index}`;
}

export function lowerFor(lowering: Lowering, block: Block, statement: StatementOf<"for">): void {
  const { context } = lowering;
  const { variable: name } = statement;
  const location = locateTarget(lowering, {
    kind: "reference",
    name,
    start: name.start,
    end: name.end,
  });
  const type = scalarAt(lowering, location, name);
  if (type.kind === "string") throw mismatch(context, "FOR cannot count with a string.", name);
  const [target] = location.targets;
  const [first, ...written] = [statement.from, statement.limit, statement.step].map((formula) =>
    formula ? convert(lowering, lowerValue(lowering, formula), type) : numberLiteral(1),
  );
  const prefix = variableOf(target)
    .name.replace(/\W/g, "")
    .replace(/^[A-Z]+/, (head) => head.toLowerCase());
  const setsLast = written.some(
    (value) => !isRepeatable(value) || variablesIn(value).has(variableOf(target)),
  );
  if (!setsLast) context.steps.act({ kind: "assign", target, value: first });
  const from = setsLast && !isLiteral(first) ? held(lowering, `${prefix}Start`, first) : first;
  const bounds: Variable[] = [];
  const [limit, step] = written.map((value, index) => {
    if (isLiteral(value)) return value;
    // A later call could change what the limit is read from, if it were read in place.
    if (index === 0 && !isHarmless(written[1])) return held(lowering, `${prefix}Limit`, value);
    const bound = hold(context, prefix + ["Limit", "Step"][index], value, "bound");
    bounds.push(bound.variable);
    return bound;
  });
  if (setsLast) context.steps.act({ kind: "assign", target, value: from });

  const counter = { ...target, span: undefined };
  const [operator, right] =
    step.kind === "negate" ? (["-", step.operand] as const) : (["+", step] as const);
  const sum = checked(lowering, type.kind, { kind: "arithmetic", operator, left: counter, right });
  const advance = { kind: "assign", target: counter, value: convert(lowering, sum, type) } as const;
  const sign = signOf(step);
  const test: Expression =
    sign === undefined
      ? { kind: "not", operand: call(PAST_LIMIT, counter, limit, step) }
      : { kind: "compare", operator: sign < 0 ? ">=" : "<=", left: counter, right: limit };
  block.loop = { key: keyOf(block), advance, test, bounds };
  context.steps.add({ kind: "for", loop: block.loop }, [
    context.steps.onward(),
    after(lowering, block),
  ]);
}

export function lowerNext({ context, landings }: Lowering, block: Block): void {
  landings.set(block, context.steps.onward());
  context.steps.add({ kind: "next", key: keyOf(block), own: block.loop });
}
