import { at, blaming, listed, note } from "../findings.ts";
import type { Rule } from "../rule.ts";

export const undefinedLine: Rule = {
  name: "undefined-line",
  severity: "error",
  what: "A statement names a line that does not exist. The candidates are the lines one slip away and the next line; one that nothing else reaches is preferred, then one that other jumps use.",
  why: "The machine stops there. The number was mistyped, or its line was left out.",
  example: {
    listing: ["10 INPUT A", "20 IF A>0 THEN 60", "30 END", "50 PRINT A"],
    patch: ["20 IF A>0 THEN 50"],
  },
  *check(subject) {
    const { jumps, mended, program, text } = subject;
    const missing = jumps.filter(({ to }) => !to);
    const keyOf = ({ line, place }: ReturnType<typeof at>): string =>
      `${line} ${place?.row} ${place?.column}`;
    const byPlace = new Map(missing.map((jump) => [keyOf(blaming(subject, jump)), jump]));
    for (const fault of program.diagnostics.filter(({ rule }) => rule === "undefined-line")) {
      const jump = byPlace.get(keyOf(fault));
      const guesses = (jump && mended.guesses.get(jump.target)) ?? [];
      if (!jump || guesses.length === 0) {
        yield fault;
        continue;
      }
      const proposed = guesses.length === 1 ? guesses[0] : undefined;
      yield {
        ...blaming(subject, jump, proposed),
        message: `${fault.message} Was ${listed(guesses, "or")} meant?`,
        ...(proposed !== undefined && {
          related: [note(text.statementsIn(proposed)[0], "This is the likeliest line.")],
        }),
      };
    }
  },
};
