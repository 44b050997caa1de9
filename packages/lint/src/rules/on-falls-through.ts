import { attainsBounds } from "../analysis/attained.ts";
import { dispatchesIn } from "../analysis/dispatches.ts";
import { at, described, quoted, spotOf } from "../findings.ts";
import type { Rule } from "../rule.ts";

export const onFallsThrough: Rule = {
  name: "on-falls-through",
  severity: "warning",
  what: "An ON GOTO's value can match no target, and what comes next is one of its own cases. It is a warning if a draw or a count is sure to give such a value, and info if the value is only unchecked.",
  why: "The stray value is silently taken for that case. An ON followed by statements of its own for the other values is not reported.",
  example: {
    listing: ["10 ON INT(RND(1)*3) GOTO 20,30", '20 PRINT "HEADS": END', '30 PRINT "TAILS"'],
    patch: ["10 ON INT(RND(1)*2+1) GOTO 20,30"],
  },
  *check(subject) {
    const { values, text } = subject;
    for (const { step, selector, numbers } of dispatchesIn(subject)) {
      const { jumps } = step.origin;
      const after = text.positionOf(step.origin) + 1;
      const taken = jumps.find(({ line }) => text.hasLine(line) && text.landing(line) === after);
      if (!taken || !values.canTake(step, jumps.length)) continue;
      const range = described(numbers);
      yield {
        ...at(spotOf(selector, step)),
        message: `${quoted(subject, selector, step)} ${range ? `is ${range}` : "is not checked"}, and a value outside 1 to ${jumps.length} falls into the case at line ${taken.line}.`,
        ...(!attainsBounds(subject, selector, step) && { severity: "info" }),
      };
    }
  },
};
