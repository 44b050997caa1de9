import type { Numbers } from "@ungoto/flow/values";
import type { Expression, Step } from "@ungoto/lower/ir";

import { shared } from "../subject.ts";

/** An ON GOTO or ON GOSUB that can run. */
interface Dispatch {
  step: Step;
  selector: Expression;
  /** What the selector can come to, once it is made whole. */
  numbers: Numbers;
}

export const dispatchesIn = shared((subject): Dispatch[] => {
  const ons = subject.steps.filter(({ origin }) => origin.keyword === "ON");
  return ons.flatMap((step) => {
    const { operation, origin } = step;
    const facts = subject.values.before(step);
    if (operation.kind !== "select" || !facts) return [];
    if (operation.value.kind !== "builtin" || subject.mended.broken.has(origin)) return [];
    const [selector] = operation.value.args;
    if (!selector || operation.cases.length !== origin.jumps.length) return [];
    if (subject.readsUnset(selector)) return [];
    return { step, selector, numbers: facts.wholeOf(selector) };
  });
});
