import { IdSet } from "@ungoto/base";
import {
  acting,
  assignmentAt,
  calleeOf,
  constantOf,
  HOLDS,
  insertAfter,
  isHarmless,
  isSame,
  numberLiteral,
  signedLiteral,
  variablesIn,
  type Expression,
  type ExpressionOf,
  type Loop,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { LookBack } from "./look-back.ts";
import { readAt, replacedAt } from "./uses.ts";
import type { DataState } from "./webs.ts";

/** A NEXT whose step is a known number and whose test follows it. */
interface Next {
  loop: Loop;
  counter: Variable;
  step: number;
  sum: ExpressionOf<"arithmetic">;
  test: Expression & { kind: "compare" };
  tester: Step;
}

/** Passes over GOTOs, REMs and loop heads. */
export function landing(start: Step): Step {
  if (start.operation.kind !== "skip") return start;
  const passed = new Set<Step>();
  let step = start;
  while (step.operation.kind === "skip" && !passed.has(step)) {
    passed.add(step);
    step = step.next[0];
  }
  return step;
}

function nextAt(advance: Step): Next | undefined {
  const { operation } = advance;
  const action = assignmentAt(advance);
  if (operation.kind !== "act" || !operation.advances || action?.target.kind !== "variable") return;
  const { value } = action;
  const size = value.kind === "arithmetic" ? constantOf(value.right) : undefined;
  const tester = landing(advance.next[0]);
  if (!size || value.kind !== "arithmetic" || tester.operation.kind !== "branch") return undefined;
  const { condition: test, repeats } = tester.operation;
  if (repeats !== operation.advances || test.kind !== "compare") return undefined;
  const step = value.operator === "-" ? -size : size;
  return { loop: repeats, counter: action.target.variable, step, sum: value, test, tester };
}

/**
 * Setting a loop's variable to its limit just before the NEXT leaves the loop.
 *
 *     IF A(I) THEN I=9 : NEXT I    =>    if (a.get(i)) { i = 10; break; }
 */
export function leaveClosedLoops({ program }: DataState): void {
  for (const step of program.steps) {
    const action = assignmentAt(step);
    const next = action && nextAt(landing(step.next[0]));
    const value = next && setsCounter(step, next.counter) && lastValue(action.value, next);
    if (!value) continue;
    step.operation = acting({ ...action, value });
    step.next = [next.tester.next[1]];
  }
}

/** What NEXT makes of a counter that was set to `value`, if that ends the loop. */
function lastValue(value: Expression, { step, sum, test, counter }: Next): Expression | undefined {
  const [known, limit] = [constantOf(value), constantOf(test.right)];
  if (sum.helper) return undefined;
  if (known !== undefined && limit !== undefined) {
    return HOLDS[test.operator](known + step, limit) ? undefined : signedLiteral(known + step);
  }
  if (!isHarmless(value) || !isSame(value, test.right) || variablesIn(value).has(counter)) return;
  const right = numberLiteral(Math.abs(step));
  return { kind: "arithmetic", operator: step < 0 ? "-" : "+", left: value, right };
}

/**
 * A loop with nothing in it is there to pass the time.
 *
 *     FOR T=1 TO 500: NEXT T    =>    await delay(500); t = 501;
 */
export function nameDelays({ program }: DataState): void {
  const { delay } = program.machine.idioms;
  if (!delay || !program.steps.some(emptyLoopAt)) return;
  const back = new LookBack(program);
  const { steps, into, returning, predecessors } = back.flow;
  const comebacks = steps.flatMap((step) => (calleeOf(step) ? step.next : []));
  const ahead = new IdSet<Step>(program.steps.length);
  const isReadFrom = (start: Step, counter: Variable): boolean => {
    if (back.isSpent) return true;
    const onward = (step: Step): Step[] => {
      if (step.operation.kind === "return") return returning.has(start) ? comebacks : [];
      return step.operation.kind === "act" && replacedAt(step).includes(counter) ? [] : into(step);
    };
    const searched = back.charged(ahead.clear().addAll([start]).spread(onward));
    return searched.some((step) => readAt(step).has(counter));
  };
  for (const opener of steps) {
    const empty = emptyLoopAt(opener);
    if (!empty) continue;
    const { next, testsFirst } = empty;
    let [setUp] = predecessors(opener);
    while (
      setUp.origin === opener.origin &&
      setUp !== program.entry &&
      // Before an attempt there may be only RESUME's way round to it.
      setUp.operation.kind !== "attempt" &&
      !setsCounter(setUp, next.counter)
    ) {
      [setUp] = predecessors(setUp);
    }
    const start = setsCounter(setUp, next.counter) ? assignmentAt(setUp) : undefined;
    const passes =
      start && setUp.origin === opener.origin && passesOf(start.value, next, testsFirst);
    const exit = next.tester.next[1];
    if (!passes || (passes.last === undefined && isReadFrom(exit, next.counter))) continue;
    const expression: Expression = { kind: "builtin", builtin: delay, args: [passes.count] };
    opener.operation = { kind: "act", action: { kind: "evaluate", expression } };
    opener.next = [exit];
    if (passes.last === undefined) continue;
    insertAfter(program, opener, acting({ ...start, value: signedLiteral(passes.last) }));
  }
}

function emptyLoopAt(opener: Step): { next: Next; testsFirst: boolean } | undefined {
  const { operation } = opener;
  if (operation.kind !== "for") return undefined;
  const first = landing(opener.next[0]);
  const testsFirst = first.operation.kind === "branch" && first.operation.repeats !== undefined;
  const next = nextAt(testsFirst ? landing(first.next[0]) : first);
  return next?.loop === operation.loop ? { next, testsFirst } : undefined;
}

function setsCounter(step: Step, counter: Variable): boolean {
  const target = assignmentAt(step)?.target;
  return target?.kind === "variable" && target.variable === counter;
}

function passesOf(
  start: Expression,
  { step, sum, test }: Next,
  testsFirst: boolean,
): { count: Expression; last?: number } | undefined {
  const [from, limit] = [constantOf(start), constantOf(test.right)];
  if (from === undefined) return undefined;
  if (limit === undefined) {
    const isPlain = step === 1 && (from === 0 || from === 1) && isHarmless(test.right);
    return isPlain ? { count: test.right } : undefined;
  }
  if (sum.helper) return undefined;
  const count = Math.max(Math.floor((limit - from) / step) + 1, testsFirst ? 0 : 1);
  return { count: numberLiteral(count), last: from + count * step };
}
