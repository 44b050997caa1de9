import type { Related } from "@ungoto/base";
import { strandedIn, type Stranded } from "../analysis/stranded.ts";
import { at, note, shown, within } from "../findings.ts";
import type { Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

export const unreachable: Rule = {
  name: "unreachable",
  severity: "warning",
  what: "No path leads to these statements. There is one finding for each run of them, pointing at the jump that was probably meant to reach it. A run of nothing but END, STOP, GOTO and RETURN is info, as is one that starts with SAVE.",
  why: "Few people type in lines for nothing. Usually a jump is mistyped or missing, or a statement follows `THEN 100` in the belief that it is the else part.",
  example: {
    listing: ["10 INPUT A", "20 IF A>9 THEN 10: IF A<1 THEN 10", "30 PRINT A"],
    patch: ["20 IF A>9 OR A<1 THEN 10"],
  },
  *check(subject) {
    for (const run of strandedIn(subject)) {
      const { statements, isTrivial } = run;
      const [first, last] = [statements[0].line, statements[statements.length - 1].line];
      const isPart = subject.text.beside(statements[0], -1)?.line === first;
      const head = isPart ? "the rest of this line" : "this line";
      const extent = last === first ? head : `${head} or those after it, up to ${last.number}`;
      const isElsePart = isPart && subject.text.guardOf(statements[0]) !== undefined;
      // A line that saves or lists the program is meant to be run by hand.
      const isHarmless =
        ["SAVE", "CSAVE", "LIST"].includes(statements[0].keyword) ||
        (isTrivial && !(isElsePart && statements[0].keyword === "GOTO"));
      yield {
        ...at(statements[0]),
        message: `Nothing leads to ${extent}.${isElsePart ? " When an IF is false, all the rest of its line is skipped." : ""}`,
        related: causes(subject, run),
        ...(isHarmless && { severity: "info" }),
      };
    }
  },
};

function causes(subject: Subject, { statements, suspect }: Stranded): Related[] {
  const above = subject.text.beside(statements[0], -1);
  const related = above ? [note(above, `Control never gets past this ${above.keyword}.`)] : [];
  if (!suspect) return related;
  const spot = within(suspect.jump.statement, suspect.jump.target);
  return [
    note(spot, `Was ${suspect.proposed} meant for this ${shown(subject, spot)}?`),
    ...related,
  ];
}
