import { callOf, canBe } from "@ungoto/flow/values";
import type { Expression } from "@ungoto/lower/ir";
import { at, described, quoted, spotOf } from "../findings.ts";
import type { Rule } from "../rule.ts";

export const bitwiseNot: Rule = {
  name: "bitwise-not",
  severity: "warning",
  what: "An IF tests NOT of a value that is never -1, and is not always 0.",
  why: "NOT flips bits: NOT 1 is -2, which is true as well. Only -1 gives false.",
  example: {
    listing: ["10 INPUT A: F=0: IF A>9 THEN F=1", '20 IF NOT F THEN PRINT "SMALL"'],
    patch: ['20 IF F=0 THEN PRINT "SMALL"'],
  },
  explains: ["constant-condition"],
  *check(subject) {
    for (const { step, condition } of subject.mentions.tests) {
      if (condition.kind !== "compare" || condition.right.span || condition.operator !== "<>")
        continue;
      for (const operand of negated(condition.left)) {
        const numbers = subject.values.before(step)?.wholeOf(operand);
        if (!numbers || canBe(numbers, -1) || (numbers.min === 0 && numbers.max === 0)) continue;
        const name = quoted(subject, operand, step);
        yield {
          ...at(spotOf(operand, step)),
          message: `NOT ${name} is never false, because NOT flips bits and ${name} is ${described(numbers) ?? "never -1"}. Was ${name}=0 meant?`,
        };
      }
    }
  },
};

/** The operands of the NOTs whose truth the value hangs on. Under AND, NOT may be making a mask. */
function negated(value: Expression): Expression[] {
  const not = callOf(value, "bitNot");
  if (not) return [callOf(not.args[0], "whole")?.args[0] ?? not.args[0]];
  const either = callOf(value, "bitOr", "whole");
  if (either) return either.args.flatMap(negated);
  const both = callOf(value, "bitAnd");
  return both?.args.some(({ kind }) => kind === "truth") ? both.args.flatMap(negated) : [];
}
