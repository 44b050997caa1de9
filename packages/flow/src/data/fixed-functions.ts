import { append } from "@ungoto/base";
import { actionOf, somePartAt, type Program, type Step, type UserFunction } from "@ungoto/lower/ir";
import { LookBack } from "./look-back.ts";

/** Marks each DEF FN that is defined once, before any call, and so can be a plain function. */
export function findFixedFunctions(program: Program): void {
  if (program.functions.length === 0) return;
  const back = new LookBack(program);
  const calls = new Map<UserFunction, Step[]>();
  const definitions = new Map<UserFunction, Step[]>();
  for (const step of back.flow.steps) {
    const action = actionOf(step.operation);
    if (action?.kind === "define") append(definitions, action.callee, step);
    somePartAt(step, (part) => {
      if (part.kind === "userCall") append(calls, part.callee, step);
    });
  }
  for (const callee of program.functions) {
    if (back.isSpent) return;
    const latest = back.latest(calls.get(callee) ?? [], { doers: definitions.get(callee) ?? [] });
    callee.fixed =
      callee.definitions.length === 1 &&
      latest.every(({ operation }) => operation.kind !== "clear");
  }
}
