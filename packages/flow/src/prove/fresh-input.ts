import { operandsOf, variableOf, variablesIn, type ActionOf } from "@ungoto/lower/ir";
import type { Facts } from "../values/facts.ts";
import { magnitudeOf } from "../values/numbers.ts";
import type { Proving } from "./proof.ts";

/**
 * Before: width = await inputNumber("WIDTH? ", width);
 * After:  width = await inputNumber("WIDTH? ");            if it is sure to be 0 so far
 */
export function forgetOldAnswers({ program, values }: Proving): void {
  for (const step of program.steps) {
    const { operation } = step;
    if (operation.kind !== "act" && operation.kind !== "attempt") continue;
    const { action } = operation;
    if (action.kind !== "input" || !action.keepsOld) continue;
    const before = values.before(step);
    if (before && startsBlank(action, before))
      step.operation = { ...operation, action: { ...action, keepsOld: false } };
  }
}

function startsBlank(action: ActionOf<"input">, before: Facts): boolean {
  const targets = action.fields.map(({ target }) => target);
  const areBlank = targets.every((target) => {
    const old = before.valueOf(target);
    return magnitudeOf(old.kind === "string" ? old.length : old) === 0;
  });
  // One field's answer would be the old value of a later one.
  const areDistinct = new Set(targets.map(variableOf)).size === targets.length;
  // An element that gets no answer is not looked for, so it must not matter if it is.
  const exist = targets.every((it) => it.kind === "variable" || it.safe);
  // These are stored one by one, and then an empty answer stores nothing, not even a 0.
  const stored = targets.map(variableOf);
  const isPiecemeal =
    action.fields.some(({ convert }) => convert) ||
    targets.flatMap(operandsOf).some((part) => stored.some((it) => variablesIn(part).has(it)));
  return areBlank && areDistinct && exist && !isPiecemeal;
}
