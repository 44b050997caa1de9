import {
  actionOf,
  constantOf,
  isSame,
  variableOf,
  type Expression,
  type Loop,
  type SourceStatement,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { shared, type Subject } from "../subject.ts";

/** A FOR loop as it is written. */
export interface ForLoop {
  loop: Loop;
  opener: Step;
  /** The step that gives the counter its first value. */
  first: Step;
  counter: Variable;
  from: Expression;
  limit?: Expression;
  /** The STEP, if it is a constant. */
  stride?: number;
  /** The steps that advance it, one for each of its NEXTs. */
  nexts: Step[];
}

export const forLoopsOf = shared((subject): Map<Loop, ForLoop> => {
  const loops = new Map<Loop, ForLoop>();
  const steps = subject.program.steps.filter(
    ({ operation }) => operation.kind === "for" || (operation.kind === "act" && operation.advances),
  );
  for (const opener of steps) {
    const { operation } = opener;
    const described = operation.kind === "for" && describe(subject, opener, operation.loop);
    if (described) loops.set(described.loop, described);
  }
  for (const step of steps) {
    const { operation } = step;
    if (operation.kind === "act") loops.get(operation.advances as Loop)?.nexts.push(step);
  }
  return loops;
});

function describe(subject: Subject, opener: Step, loop: Loop): ForLoop | undefined {
  const { advance, test } = loop;
  const storeOf = (part: Expression): { step: Step; value: Expression } | undefined => {
    for (const step of subject.stepsOf(opener.origin)) {
      const action = actionOf(step.operation);
      if (action?.kind === "assign" && isSame(action.target, part))
        return { step, value: action.value };
    }
    return undefined;
  };
  const start = advance && storeOf(advance.target);
  if (!start) return undefined;
  const counter = variableOf(advance.target);
  const limit = test.kind === "compare" ? (storeOf(test.right)?.value ?? test.right) : undefined;
  // An integer's sum is wrapped in its check.
  const sum = advance.value.kind === "builtin" ? advance.value.args[0] : advance.value;
  const amount = sum.kind === "arithmetic" ? constantOf(sum.right) : undefined;
  const stride = amount && sum.kind === "arithmetic" && sum.operator === "-" ? -amount : amount;
  return { loop, opener, first: start.step, counter, from: start.value, limit, stride, nexts: [] };
}

/** Whether a statement is written after the FOR, and no later than its last NEXT. */
export function encloses({ opener, nexts }: ForLoop, { index }: SourceStatement): boolean {
  return index > opener.origin.index && nexts.some(({ origin }) => index <= origin.index);
}

/** The loops that are open at a statement and are written around it. */
export function loopsAround(subject: Subject, statement: SourceStatement): ForLoop[] {
  const described = forLoopsOf(subject);
  const around: ForLoop[] = [];
  if (described.size === 0) return around;
  for (const open of subject.pairing.openAt(subject.stepsOf(statement)[0])) {
    const loop = described.get(open);
    if (loop && encloses(loop, statement)) around.push(loop);
  }
  return around;
}

/** The same, the innermost first. */
export function loopsOutward(subject: Subject, statement: SourceStatement): ForLoop[] {
  return loopsAround(subject, statement).sort(
    (a, b) => b.opener.origin.index - a.opener.origin.index,
  );
}

/** The counter's first and last values, and how many it takes, if these are the same each time. */
export function sweepOf(
  { values }: Subject,
  { first, from, limit, stride }: ForLoop,
): { first: number; last: number; passes: number } | undefined {
  const facts = values.before(first);
  if (!facts || !limit || !stride) return undefined;
  const [start, end] = [facts.numbersOf(from), facts.numbersOf(limit)];
  if (start.min !== start.max || end.min !== end.max) return undefined;
  const passes = Math.floor((end.min - start.min) / stride) + 1;
  return passes > 0
    ? { first: start.min, last: start.min + (passes - 1) * stride, passes }
    : undefined;
}

/** Whether every pass runs this step, and nothing in the loop jumps out of it. */
export function runsEveryPass(subject: Subject, loop: ForLoop, step: Step): boolean {
  if (loop.nexts.length !== 1 || !subject.dominators.dominates(step, loop.nexts[0])) return false;
  const leaves = ({ next }: Step): boolean =>
    next.length === 0 || next.some(({ origin }) => !encloses(loop, origin));
  return !subject.someBetween(loop.opener.origin, loop.nexts[0].origin, leaves);
}

/** `variable`, or that plus or minus a constant: the constant, with its sign. */
export function offsetFrom(expression: Expression, variable: Variable): number | undefined {
  const isIt = (part: Expression): boolean =>
    part.kind === "variable" && part.variable === variable;
  if (isIt(expression)) return 0;
  if (expression.kind !== "arithmetic") return undefined;
  const { operator, left, right } = expression;
  if (operator === "+" && isIt(right)) return constantOf(left);
  const amount = isIt(left) ? constantOf(right) : undefined;
  if (amount === undefined) return undefined;
  return operator === "+" ? amount : operator === "-" ? -amount : undefined;
}
