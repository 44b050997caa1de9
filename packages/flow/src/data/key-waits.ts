import {
  acting,
  addStep,
  assignmentAt,
  constantOf,
  isSame,
  type Expression,
  type Program,
  type Step,
} from "@ungoto/lower/ir";
import { landing } from "./loop-idioms.ts";
import type { DataState } from "./webs.ts";

/** A test of whether a string is empty, and where each answer leads. */
interface Test {
  subject: Expression;
  ifEmpty: Step;
  otherwise: Step;
}

/**
 * A loop that only looks at the keyboard until there is a key waits for one.
 *
 *     do { k = await inkey(); } while (k === "");    =>    k = await waitKey();
 */
export function nameKeyWaits({ program }: DataState): void {
  const waits = new Set<Step>();
  for (const step of program.steps) {
    const action = assignmentAt(step);
    const test = testAt(action ? landing(step.next[0]) : step);
    const wait = test && waitFor(action?.value ?? test.subject);
    if (!wait || landing(test.ifEmpty) !== step) continue;
    if (action && (action.target.kind !== "variable" || !isSame(action.target, test.subject)))
      continue;
    const onward = passing(
      program,
      step,
      action ? [step.next[0], test.ifEmpty] : [test.ifEmpty],
      test.otherwise,
    );
    step.operation = acting(
      action ? { ...action, value: wait } : { kind: "evaluate", expression: wait },
    );
    step.next = [onward];
    waits.add(step);
  }
  // `K$="": WHILE K$="": K$=INKEY$: WEND` is sure to enter its loop.
  for (const step of waits.size > 0 ? program.steps : []) {
    const action = assignmentAt(step);
    if (action?.value.kind !== "string" || action.value.value !== "") continue;
    const first = landing(step.next[0]);
    const test = testAt(first.operation.kind === "for" ? landing(first.next[0]) : first);
    if (action.target.kind !== "variable" || !test || !isSame(action.target, test.subject))
      continue;
    if (waits.has(landing(test.ifEmpty))) step.next = [test.ifEmpty];
  }
}

function waitFor(look: Expression): Expression | undefined {
  if (look.kind !== "builtin" || look.builtin.meaning !== "key" || look.args.length > 0) return;
  return { ...look, builtin: { ...look.builtin, name: "waitKey", meaning: "answer" } };
}

function testAt({ operation, next }: Step): Test | undefined {
  if (operation.kind !== "branch" || operation.condition.kind !== "compare") return undefined;
  const { left, operator, right } = operation.condition;
  const isLength = left.kind === "builtin" && left.builtin.meaning === "length";
  const isBlank = isLength
    ? constantOf(right) === 0
    : right.kind === "string" && right.value === "";
  if (!isBlank || !["=", "<>", ">"].includes(operator)) return undefined;
  const [ifEmpty, otherwise] = operator === "=" ? next : next.toReversed();
  return { subject: isLength ? left.args[0] : left, ifEmpty, otherwise };
}

/** Steps that do nothing, for the statements of the loop, which would else seem unreachable. */
function passing(program: Program, wait: Step, ways: Step[], exit: Step): Step {
  let first = exit;
  for (const start of ways) {
    for (let step = start; step !== wait; step = step.next[0]) {
      first = addStep(program, { kind: "skip" }, [first], step.origin);
      if (step.operation.kind !== "skip") break;
    }
  }
  return first;
}
