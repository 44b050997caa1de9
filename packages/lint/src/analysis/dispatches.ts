import type { Expression } from "@ungoto/flow/expression";
import type { Step } from "@ungoto/flow/program";
import type { Numbers } from "@ungoto/flow/values/numbers";
import { variablesIn } from "@ungoto/flow/walk";
import type { Subject } from "../subject.ts";
import { mentionsOf } from "./mentions.ts";

/** An ON GOTO or ON GOSUB that can run. */
export interface Dispatch {
  step: Step;
  selector: Expression;
  /** What the selector can come to, once it is made whole. */
  numbers: Numbers;
}

export function dispatchesIn(subject: Subject): Dispatch[] {
  const { stores } = mentionsOf(subject);
  return subject.steps.flatMap((step) => {
    const { operation, origin } = step;
    const facts = subject.values.before(step);
    if (operation.kind !== "select" || origin.keyword !== "ON" || !facts) return [];
    if (operation.value.kind !== "builtin" || subject.mended.broken.has(origin)) return [];
    const [selector] = operation.value.args;
    if (!selector || operation.cases.length !== origin.jumps.length) return [];
    if ([...variablesIn(selector)].some((variable) => !stores.has(variable))) return [];
    return { step, selector, numbers: facts.wholeOf(selector) };
  });
}
