import { dispatchesIn } from "../analysis/dispatches.ts";
import { at, described, listed, quoted, within } from "../findings.ts";
import type { Rule } from "../rule.ts";

export const impossibleCase: Rule = {
  name: "impossible-case",
  severity: "warning",
  what: "A target of an ON can never be chosen. It is info if something else reaches that line, since the target may only hold a place in the list.",
  why: "The value's range is too narrow, often by one: `INT(RND(1)*3)` for `INT(RND(1)*3+1)`.",
  example: {
    listing: [
      "10 ON INT(RND(1)*2+1) GOTO 20,30,40",
      '20 PRINT "ROCK": END',
      '30 PRINT "PAPER": END',
      '40 PRINT "SCISSORS"',
    ],
    patch: ["10 ON INT(RND(1)*3+1) GOTO 20,30,40"],
  },
  *check(subject) {
    const { values } = subject;
    for (const { step, selector, numbers } of dispatchesIn(subject)) {
      const never = step.origin.jumps.filter((_, way) => !values.canTake(step, way));
      const lost = never.filter(({ line }) => {
        const start = subject.startOf(line);
        return start && !values.isReachable(start);
      });
      const named = lost.length > 0 ? lost : never;
      if (named.length === 0) continue;
      const range = described(numbers);
      const lines = named.map(({ line }) => line);
      yield {
        ...at(within(step.origin, named[0])),
        message: `This ON never chooses ${listed(lines, "or")}${range ? `: ${quoted(subject, selector, step)} is ${range}` : ""}.`,
        ...(lost.length === 0 && { severity: "info" }),
      };
    }
  },
};
