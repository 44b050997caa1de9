import { PAST_LIMIT, type BasicType } from "@ungoto/syntax/dialects";
import type { Counter, Formula, Name, Reference, StatementOf } from "@ungoto/syntax/parse";
import { call, constant } from "../build.ts";
import { addFailure, mismatch, report, syntaxFault, typeOfName, type Context } from "../context.ts";
import { hold, lowerFormula, lowerReference } from "../formulas/formulas.ts";
import { applyArithmetic, isLiteral } from "../formulas/operators.ts";
import { firstThatApplies, testsOf } from "../formulas/typings.ts";
import { asCondition, asType } from "../formulas/values.ts";
import { canFail, isHarmless, isRepeatable } from "../ir/effects.ts";
import {
  numberLiteral,
  reference,
  type Expression,
  type Target,
  type Variable,
} from "../ir/expression.ts";
import type { Loop, Step } from "../ir/program.ts";
import { textOf } from "../ir/source.ts";
import { somePart, variableOf } from "../ir/walk.ts";
import { keyOf } from "../names.ts";
import { ONWARD, type Destination } from "../step-builder.ts";
import type { LoopPair } from "../survey/loop-pairs.ts";

export function lowerFor(context: Context, statement: StatementOf<"for">): void {
  const { dialect, steps } = context;
  const type = counterType(context, statement.variable);
  const { variable: name } = statement;
  const target = lowerReference(context, counterOf(name)).expression;
  const variable = variableOf(target);
  const lower = (formula: Formula): Expression =>
    asType(context, lowerFormula(context, formula), type);
  let from = lower(statement.from);
  let limit = lower(statement.limit);
  let step = statement.step ? lower(statement.step) : numberLiteral(1);

  const nameFor = (role: string): string =>
    (target.kind === "variable" ? variable.name : name.spelling)
      .toLowerCase()
      .replace(/[^a-z0-9]/g, "") + role;
  const bounds: Variable[] = [];
  const fix = (value: Expression, role: string): Expression => {
    if (isLiteral(value)) return value;
    const bound = hold(context, nameFor(role), value, "bound");
    bounds.push(bound.variable);
    return bound;
  };
  const showsCounter = (value: Expression): boolean =>
    mayRead(value, variable) || (context.survey.hasHandler && canFail(value));
  const setsLast = dialect.loops.pairedInText && (showsCounter(limit) || showsCounter(step));
  if (!setsLast) steps.assign(target, from);
  else if (context.survey.hasHandler ? !isHarmless(from) : !isRepeatable(from))
    from = hold(context, nameFor("Start"), from);
  limit = fix(limit, "Limit");
  step = fix(step, "Step");
  if (setsLast) steps.assign(target, from);

  const counter = unplaced(target);
  const amount = { type, expression: step.kind === "negate" ? step.operand : step };
  const operator = step.kind === "negate" ? "-" : "+";
  const sum = applyArithmetic(context, operator, { type, expression: counter }, amount);
  const advance = { kind: "assign", target: counter, value: asType(context, sum, type) } as const;
  const test = testOf(counter, limit, step, dialect.loops.zeroStepIsEndless ? "endless" : "<>");
  const loop = { key: keyOf(name, type), advance, test, bounds };
  if (dialect.loops.pairedInText)
    openPaired(context, loop, "FOR has no NEXT", dialect.errors.forWithoutNext);
  else steps.add({ kind: "for", loop });
}

/** A FOR's variable, as a formula. */
export function counterOf(name: Counter): Reference {
  const { start, end, subscript } = name;
  return { kind: "reference", name, subscripts: subscript && [subscript], start, end };
}

/** For its uses in the loop's own sum and test, which are written nowhere. */
export function unplaced(target: Target): Target {
  return target.kind === "variable" ? reference(target.variable) : { ...target, span: undefined };
}

function counterType(context: Context, name: Name): BasicType {
  const type = typeOfName(context, name);
  if (type === "string" || type === "double")
    throw mismatch(context, `FOR cannot count with a ${type}.`, name);
  if (type === "integer" && !context.dialect.loops.integerVariables) {
    throw syntaxFault(context, "On this machine FOR cannot count with an integer variable.", name);
  }
  return type;
}

/** Functions may be defined further on, so any call of one counts. */
function mayRead(expression: Expression, variable: Variable): boolean {
  return somePart(
    expression,
    (part) => part.kind === "userCall" || (part.kind === "variable" && part.variable === variable),
  );
}

function signOf(step: Expression): number | undefined {
  if (step.kind === "number")
    return step.reader && step.value < 1e-30 ? undefined : Math.sign(step.value);
  const sign = step.kind === "negate" ? signOf(step.operand) : undefined;
  return sign && -sign;
}

/** `onZero` is the test for a step of 0, on which the machines differ. */
export function testOf(
  left: Expression,
  right: Expression,
  step: Expression,
  onZero: "<>" | "<=" | "endless",
): Expression {
  const sign = signOf(step);
  if (sign === undefined) return { kind: "not", operand: call(PAST_LIMIT, left, right, step) };
  const operator = sign === 0 ? onZero : sign > 0 ? "<=" : ">=";
  return operator === "endless" ? constant(true) : { kind: "compare", operator, left, right };
}

export function lowerWhile(context: Context, statement: StatementOf<"if" | "while">): void {
  const { whileWithoutWend, wendWithoutWhile } = context.dialect.errors;
  const test = lowerRetested(context, statement.condition);
  const loop = { key: "WHILE", test, bounds: [], notOpen: wendWithoutWhile };
  openPaired(context, loop, "WHILE has no WEND", whileWithoutWend);
}

function addUnpaired(
  context: Context,
  complaint: string,
  raises?: string,
  kind: "next-without-for" | "other" = "other",
): Step {
  report(context, { rule: "unpaired-loop", severity: "error", message: `This ${complaint}.` });
  return addFailure(context, raises ?? context.dialect.errors.syntax, { kind });
}

function openPaired(context: Context, loop: Loop, complaint: string, raises?: string): void {
  const { steps, survey, entry } = context;
  const pair = survey.loops.opened.get(entry);
  if (!pair) {
    addUnpaired(context, complaint, raises);
  } else if (!pair.agrees) {
    // The first test is made by the NEXT, so that is where the machine stops.
    steps.jump(() => pair.failure ?? pair.closer.source.index);
  } else {
    const after: Destination = () => pair.after ?? pair.closer.following;
    loop.key = pair.key;
    steps.add({ kind: "for", loop }, [ONWARD, after]);
  }
}

function closePaired(context: Context, pair: LoopPair, innermostOnly: boolean): void {
  pair.after = context.steps.afterNext();
  context.steps.add({ kind: "next", key: pair.key, innermostOnly: innermostOnly || undefined });
}

export function lowerNext(context: Context, { variables }: StatementOf<"next">): void {
  const { dialect, steps, survey, entry } = context;
  const named = variables.length > 0 ? variables : [undefined];
  named.forEach((name, position) => {
    if (!dialect.loops.pairedInText) {
      steps.add({ kind: "next", key: name && keyOf(name, typeOfName(context, name)) });
      return;
    }
    const pair = survey.loops.closed.get(entry)?.[position];
    if (pair?.agrees) return closePaired(context, pair, !name);
    const complaint = pair
      ? `NEXT belongs to the FOR in line ${pair.opener.source.line.number}, but names another variable`
      : "NEXT belongs to no FOR";
    const { nextWithoutFor } = dialect.errors;
    const failure = addUnpaired(context, complaint, nextWithoutFor, "next-without-for");
    if (pair) pair.failure = failure;
  });
  if (dialect.loops.commaSeeksLoop && /,\s*$/.test(textOf(entry.source)))
    addFailure(context, dialect.errors.nextWithoutFor, { kind: "syntax" });
}

export function lowerWend(context: Context): void {
  const { errors } = context.dialect;
  const pair = context.survey.loops.closed.get(context.entry)?.[0];
  if (pair) closePaired(context, pair, false);
  else addUnpaired(context, "WEND belongs to no WHILE", errors.wendWithoutWhile);
}

/** WHILE's condition. It is tested again at each WEND, with the types that its names have by then. */
function lowerRetested(context: Context, formula: Formula): Expression {
  const { survey, entry } = context;
  const lower = (): Expression => asCondition(context, lowerFormula(context, formula));
  const choices = survey.typings.get(entry)?.map((typing) => ({
    tests: testsOf(context, typing),
    lower: () => survey.types.assuming(typing, lower),
  }));
  return choices ? firstThatApplies(choices, "boolean") : lower();
}
