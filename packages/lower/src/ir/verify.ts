import { typeOf, type Expression } from "./expression.ts";
import type { Operation, Program, Step } from "./program.ts";
import { actionOf, somePartAt } from "./walk.ts";

/** The fewest and the most successors of each kind of step. */
const SUCCESSORS: Record<Exclude<Operation["kind"], "select">, [number, number]> = {
  act: [1, 1],
  skip: [1, 1],
  call: [1, 1],
  clear: [1, 1],
  unwind: [1, 1],
  branch: [2, 2],
  attempt: [2, 2],
  for: [1, 2],
  next: [1, 3],
  return: [0, 0],
  end: [0, 0],
  restart: [0, 0],
  fail: [0, 0],
};

/** The invariants that the graph breaks, as sentences. Once `isPaired`, no NEXT may remain. */
export function verifySteps({ steps, entry, statements }: Program, isPaired: boolean): string[] {
  const broken: string[] = [];
  const isMember = (step: Step): boolean => steps[step.id] === step;
  if (!isMember(entry)) broken.push("The entry is not among the steps.");
  for (const step of steps) {
    const { operation, next, origin } = step;
    const report = (fault: string): void => {
      broken.push(`Line ${origin.line.number}: a step (${operation.kind}) ${fault}.`);
    };
    if (!isMember(step)) report("is not where its id says");
    const [fewest, most] = successorsFor(step);
    if (next.length < fewest || next.length > most) report(`has ${next.length} successors`);
    if (!next.every(isMember)) report("leads out of the program");
    if (operation.kind === "call" && !isMember(operation.callee)) report("calls a stranger");
    if (operation.kind === "next" && isPaired) report("was not paired");
    if (operation.kind === "branch" && typeOf(operation.condition) !== "boolean") {
      report("has a condition that is not a boolean");
    }
    if (statements[origin.index] !== origin) report("is of no statement in the program");
    const action = actionOf(operation);
    if (action?.kind === "assign" && isText(action.target) !== isText(action.value)) {
      if (!mayBeEither(action.value)) report("mixes text and numbers");
    }
    if (somePartAt(step, ({ kind }) => kind === "routineCall"))
      report("calls a function of the output");
  }
  return broken;
}

function successorsFor({ operation }: Step): [number, number] {
  if (operation.kind !== "select") return SUCCESSORS[operation.kind];
  return [operation.cases.length, operation.cases.length + 1];
}

function isText(expression: Expression): boolean {
  return typeOf(expression) === "string";
}

/** What never gives a value fits any target. */
function mayBeEither(value: Expression): boolean {
  return value.kind === "builtin" && (value.builtin.stops ?? value.builtin.meaning === "fail");
}
