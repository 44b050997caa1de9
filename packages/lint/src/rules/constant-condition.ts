import { callOf, type Facts } from "@ungoto/flow/values";
import { isSame, somePart, variablesIn, type Expression, type Step } from "@ungoto/lower/ir";
import { at, described, listed, note, quoted, spotOf } from "../findings.ts";
import type { Finding, Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

const LOST_STEPS = 6;

export const constantCondition: Rule = {
  name: "constant-condition",
  severity: "warning",
  what: "A test can go only one way, given the ranges, the string lengths and the earlier tests on the way to it. It is a warning if the test contradicts itself or if real statements can never run because of it. A test that is merely needless, or that reads a setting, is info.",
  why: "The other way was written to be taken: a constant, an operator or a variable is wrong.",
  example: {
    listing: ["10 INPUT A$", '20 IF LEFT$(A$,1)="YES" THEN 10'],
    patch: ['20 IF LEFT$(A$,1)="Y" THEN 10'],
  },
  *check(subject, wantsInfo) {
    const { values } = subject;
    for (const { step, condition } of subject.mentions.tests) {
      if (step.origin.keyword !== "IF") continue;
      const isOneWay = values.canTake(step, 0) !== values.canTake(step, 1);
      const tests = testsIn(condition);
      // What can go both ways here is not absurd as a whole.
      if (values.canTake(step, 0) && !isOneWay) tests.pop();
      if (tests.length === 0 || !condition.span || subject.readsUnset(condition)) continue;
      const absurd = tests.find(
        (test) => outcomeOf(test, values.anywhere) !== undefined && variablesIn(test).size > 0,
      );
      if (absurd) {
        const outcome = outcomeOf(absurd, values.anywhere);
        yield {
          ...at(spotOf(absurd, step)),
          message: `This is ${outcome ? "always" : "never"} true, whatever its variables hold.${reason(subject, absurd, values.anywhere, step)}`,
          signs: 2,
        };
      } else if (isOneWay) {
        const work = lostWork(subject, step.next[Number(values.canTake(step, 0))]);
        if (work || wantsInfo) yield oneWay(subject, step, condition, work);
      }
    }
  },
};

/** A condition, and those that its ANDs and ORs join. */
function testsIn(condition: Expression): Expression[] {
  return (
    callOf(condition, "both", "either")?.args.flatMap(testsIn).concat(condition) ?? [condition]
  );
}

function outcomeOf(test: Expression, facts: Facts): boolean | undefined {
  const canHold = !!facts.supposing(test, true);
  return canHold === !!facts.supposing(test, false) ? undefined : canHold;
}

function oneWay(subject: Subject, step: Step, condition: Expression, work?: Step): Finding {
  const { values } = subject;
  const outcome = values.canTake(step, 0);
  const facts = values.before(step) as Facts;
  const isSetting = [...variablesIn(condition)].every((variable) => {
    const given = values.givenTo(variable);
    const isOne = given?.kind === "number" ? given.min === given.max : given?.members?.length === 1;
    return isOne && subject.mentions.stores.get(variable)?.length === 1;
  });
  const isDraw = somePart(
    condition,
    (part) => part.kind === "builtin" && part.builtin.effect !== "none",
  );
  const isFault = work !== undefined && (!isSetting || isDraw);
  return {
    ...at(spotOf(condition, step)),
    message: `This is ${outcome ? "always" : "never"} true here.${reason(subject, condition, facts, step)}`,
    related: work ? [note(work.origin, "So this never runs.")] : [],
    ...(!isFault && { severity: "info" }),
  };
}

/** What the sides of a comparison can be. */
function reason(subject: Subject, test: Expression, facts: Facts, step: Step): string {
  const sides = testsIn(test)
    .flatMap((part) => (part.kind === "compare" ? [part.left, part.right] : []))
    .filter(
      (side, index, all) =>
        side.span &&
        side.kind !== "number" &&
        side.kind !== "string" &&
        side.kind !== "negate" &&
        all.findIndex((other) => isSame(side, other)) === index,
    );
  const clauses = sides.flatMap((side) => {
    const value = facts.valueOf(side);
    const name = quoted(subject, side, step);
    if (value.kind === "number") return described(value) ? `${name} is ${described(value)}` : [];
    const texts = value.members?.map((member) => `"${subject.listing.display(member)}"`);
    if (texts) return `${name} is ${listed(texts, "or")}`;
    const isBounded = value.length.max < subject.program.machine.stringLimit;
    return isBounded ? `the length of ${name} is ${described(value.length)}` : [];
  });
  return clauses.length > 0 ? ` ${listed(clauses).replace(/^the/, "The")}.` : "";
}

/** The first thing that is never done for want of this way, unless it only reports a mishap. */
function lostWork({ values, text }: Subject, start: Step): Step | undefined {
  let work: Step | undefined;
  let step: Step | undefined = start;
  for (let count = 0; step && count < LOST_STEPS && !values.isReachable(step); count++) {
    if (step.origin.keyword === "STOP" && text.guardOf(step.origin)) return undefined;
    if (step.operation.kind === "act" || step.operation.kind === "call") work ??= step;
    // Past a further test, only its own jump or statements are lost.
    if (step.operation.kind === "branch") break;
    step = step.next[0];
  }
  return work;
}
