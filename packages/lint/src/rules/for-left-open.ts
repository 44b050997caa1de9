import { encloses, loopsAround } from "../analysis/loops.ts";
import { findPath } from "../analysis/paths.ts";
import { at, note } from "../findings.ts";
import type { Rule } from "../rule.ts";

const SHORT_DETOUR = 6;

export const forLeftOpen: Rule = {
  name: "for-left-open",
  severity: "info",
  what: "A jump leaves a FOR loop before its NEXT has ended it.",
  why: "This is normal style, but the loop stays on the stack: a later bare NEXT can take it, and a later FOR on the same variable drops every loop opened since.",
  example: {
    listing: ["10 FOR I=1 TO 9", "20 IF RND(1)<.1 THEN 40", "30 NEXT I", "40 PRINT I"],
    patch: ["20 IF RND(1)<.1 THEN I=9"],
  },
  *check(subject) {
    for (const jump of subject.gotos) {
      const left = loopsAround(subject, jump.statement).filter(
        (loop) => !encloses(loop, jump.to.origin),
      );
      if (left.length === 0) continue;
      let abandoned = left;
      findPath(
        subject,
        jump,
        ({ step }) =>
          (abandoned = abandoned.filter((it) => !encloses(it, step.origin))).length === 0,
        ({ step, choices }) => choices > SHORT_DETOUR || left.some(({ opener }) => opener === step),
      );
      const [loop] = abandoned;
      if (!loop) continue;
      yield {
        ...at(jump.statement),
        message: `This jump leaves the loop on ${loop.counter.name} open.`,
        related: [note(loop.opener.origin, "The loop starts here.")],
      };
    }
  },
};
