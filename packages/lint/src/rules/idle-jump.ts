import { evaluatedBy, hasEffect } from "@ungoto/lower/ir";
import { betterTarget } from "../analysis/retarget.ts";
import { liveGotos } from "../analysis/jumps.ts";
import { blaming } from "../findings.ts";
import type { Rule } from "../rule.ts";

export const idleJump: Rule = {
  name: "idle-jump",
  severity: "warning",
  what: "An IF goes to the same place whether it is true or false. It is info when the IF is the last of several tests of the same variable, and only spells out the case that remains.",
  why: "The test was meant to skip something.",
  example: {
    listing: ["10 INPUT A", "20 IF A>0 THEN 30", '30 PRINT "NOT POSITIVE"', "40 END"],
    patch: ["20 IF A>0 THEN 40"],
  },
  *check(subject) {
    const { text } = subject;
    for (const jump of liveGotos(subject)) {
      const position = text.positionOf(jump.statement);
      const [test, after] = [text.code[position - 1], text.code[position + 1]];
      if (
        jump.statement.keyword !== "GOTO" ||
        test?.keyword !== "IF" ||
        test.line !== jump.statement.line
      )
        continue;
      if (!after || after.line === test.line || text.landing(jump.target.line) !== position + 1)
        continue;
      if (evaluatedBy(subject.stepsOf(test)[0].operation).some(hasEffect)) continue;
      const names = new Set(
        text.tokensOf(test).flatMap((token) => (token.kind === "name" ? token.text : [])),
      );
      const above = text.code[position - 2] && text.guardOf(text.code[position - 2]);
      const isLastCase = above && text.tokensOf(above).some((token) => names.has(token.text));
      yield {
        ...blaming(subject, jump, betterTarget(subject, jump)),
        message: `This test changes nothing: line ${jump.target.line} comes next whether it is true or false.`,
        ...(isLastCase && { severity: "info" }),
      };
    }
  },
};
