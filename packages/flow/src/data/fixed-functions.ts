import {
  actionOf,
  evaluatedBy,
  somePart,
  type Program,
  type Step,
  type UserFunction,
} from "@ungoto/lower/ir";
import { LookBack } from "./look-back.ts";
import { stepsBy } from "./uses.ts";

/** Marks each DEF FN that is defined once, before any call, and so can be a plain function. */
export function findFixedFunctions(program: Program): void {
  if (program.functions.length === 0) return;
  const back = new LookBack(program);
  const calls = stepsBy(back.steps, functionsCalledAt);
  const definitions = stepsBy(back.steps, ({ operation }) => {
    const action = actionOf(operation);
    return action?.kind === "define" ? [action.callee] : [];
  });
  for (const callee of program.functions) {
    if (back.isSpent) return;
    const doers = new Set(definitions.get(callee));
    const latest = back.latest(calls.get(callee) ?? [], { doers });
    callee.fixed = callee.definitions.length === 1 && [...latest].every((step) => doers.has(step));
  }
}

function functionsCalledAt({ operation }: Step): Set<UserFunction> {
  const called = new Set<UserFunction>();
  for (const expression of evaluatedBy(operation)) {
    somePart(expression, (part) => {
      if (part.kind === "userCall") called.add(part.callee);
      return false;
    });
  }
  return called;
}
