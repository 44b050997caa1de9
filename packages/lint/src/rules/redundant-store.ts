import {
  isRepeatable,
  isSame,
  opposite,
  variablesIn,
  writtenAt,
  type Expression,
  type Step,
} from "@ungoto/lower/ir";
import { leadUp } from "../analysis/paths.ts";
import { at, note, quoted } from "../findings.ts";
import type { Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

export const redundantStore: Rule = {
  name: "redundant-store",
  severity: "warning",
  what: "An assignment gives a variable the value that the IF in its line has just found there. Assigning a variable to itself is info.",
  why: "The assignment does nothing, so it or the test is wrong.",
  example: {
    listing: ["10 INPUT K", '20 IF K=0 THEN PRINT "TAKEN": K=0', "30 PRINT K"],
    patch: ['20 IF K=1 THEN PRINT "TAKEN": K=0'],
  },
  *check(subject) {
    for (const { step, target, value } of subject.mentions.lets) {
      const isItself = isSame(target, value);
      const guard = !isItself && establishing(subject, step, target, value);
      if (!(isItself || guard) || !isRepeatable(target) || !isRepeatable(value)) continue;
      const name = quoted(subject, target, step);
      if (!guard) {
        yield { ...at(step.origin), severity: "info", message: `This assigns ${name} to itself.` };
        continue;
      }
      yield {
        ...at(step.origin),
        message: `This changes nothing: it runs only when ${name} is ${quoted(subject, value, step)} already.`,
        related: [note(guard.origin, "This is the test.")],
      };
    }
  },
};

function establishing(
  subject: Subject,
  store: Step,
  target: Expression,
  value: Expression,
): Step | undefined {
  const { index, line } = store.origin;
  const earlier = subject.text.statementsIn(line.number).filter((each) => each.index < index);
  if (!earlier.some((each) => subject.stepsOf(each).some(({ next }) => next.length > 1))) return;
  const involved = variablesIn(target, variablesIn(value));
  let after = store;
  for (const step of leadUp(subject, store)) {
    const { operation } = step;
    if (step.origin.line !== line) break;
    if (writtenAt(step).some((variable) => involved.has(variable))) break;
    if (operation.kind === "branch") {
      const known = step.next[0] === after ? operation.condition : opposite(operation.condition);
      const isEquality = known.kind === "compare" && known.operator === "=";
      if (isEquality && isSame(known.left, target) && isSame(known.right, value)) return step;
    }
    after = step;
  }
  return undefined;
}
