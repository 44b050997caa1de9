import { strandedIn } from "../analysis/stranded.ts";
import { blaming, note } from "../findings.ts";
import type { Rule } from "../rule.ts";

export const missedLine: Rule = {
  name: "missed-line",
  severity: "warning",
  what: "A jump's target is one slip away from a line that nothing reaches. It is reported only if the jump stands out from the other candidates: it is near the line, nothing else goes where it goes, it repeats a target of its ON, or the line is the natural other arm of its test.",
  why: "One wrong digit both sends the jump astray and strands the line.",
  example: {
    listing: [
      "10 INPUT T",
      "20 ON T GOTO 100,110,100",
      '100 PRINT "ONE": END',
      '110 PRINT "TWO": END',
      '120 PRINT "THREE"',
    ],
    patch: ["20 ON T GOTO 100,110,120"],
  },
  *check(subject) {
    for (const { statements, suspect } of strandedIn(subject)) {
      if (!suspect?.isClear) continue;
      const { jump, proposed } = suspect;
      yield {
        ...blaming(subject, jump, proposed),
        message: `This ${jump.target.line} was probably meant to be ${proposed}, a line that nothing leads to.`,
        related: [note(statements[0], "This never runs.")],
        signs: 2,
      };
    }
  },
};
