import type { SourceStatement } from "@ungoto/lower/ir";
import { at, note } from "../findings.ts";
import type { Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

const LONGEST_ARM = 12;

export const caseFallsThrough: Rule = {
  name: "case-falls-through",
  severity: "warning",
  what: "One arm of an ON runs on into the next, while all the others jump away to one place or return.",
  why: "The line that closed the arm was left out, so two cases run as one.",
  example: {
    listing: [
      "10 INPUT S: ON S GOTO 20,30,40,50",
      '20 PRINT "NORTH": GOTO 60',
      '30 PRINT "SOUTH"',
      '40 PRINT "EAST": GOTO 60',
      '50 PRINT "WEST"',
      "60 END",
    ],
    patch: ["35 GOTO 60"],
  },
  *check(subject) {
    const { text, isReached } = subject;
    for (const dispatch of text.code.filter((each) => each.keyword === "ON" && isReached(each))) {
      const starts = [
        ...new Set(
          dispatch.jumps
            .filter(({ line }) => text.hasLine(line))
            .map(({ line }) => text.landing(line)),
        ),
      ].sort((a, b) => a - b);
      const arms = starts.flatMap((start, index) => armAt(subject, start, starts[index + 1]) ?? []);
      const [open, ...alsoOpen] = arms.filter(({ falls }) => falls);
      const closed = arms.filter(({ falls }) => !falls);
      // The last arm can run on into the common ending, and so seem to end as that does.
      const closers = (closed.length > 2 ? closed.slice(0, -1) : closed).map(({ last }) => last);
      const exits = new Set(closers.map(({ jumps }) => jumps[0]?.line));
      if (!open || alsoOpen.length > 0 || closers.length < 2 || exits.size > 1) continue;
      const next = text.code[text.positionOf(open.last) + 1];
      const [exit] = exits;
      // The next arm may be no more than the common ending.
      if (
        text.isTerminator(next) ||
        (exit !== undefined && text.hasLine(exit) && text.code[text.landing(exit)] === next)
      )
        continue;
      if (next.keyword !== open.first.keyword) continue;
      yield {
        ...at(open.last),
        message: `This case of the ON in line ${dispatch.line.number} runs on into the next, at ${next.line.number}. The others end with ${exit === undefined ? closers[0].keyword : `GOTO ${exit}`}.`,
        related: [
          note(dispatch, "The cases are chosen here."),
          note(closers[0], "Another case ends so."),
        ],
      };
    }
  },
};

/** A short arm with no jumps inside it, which ends in one or else at the next arm's start. */
function armAt(
  { text }: Subject,
  start: number,
  nextStart = Infinity,
): { first: SourceStatement; last: SourceStatement; falls: boolean } | undefined {
  const statements = text.code.slice(start, Math.min(nextStart, start + LONGEST_ARM));
  const last = statements.find(({ keyword }) =>
    ["GOTO", "RETURN", "ON", "END", "STOP"].includes(keyword),
  );
  const [first] = statements;
  if (last) return text.isTerminator(last) ? { first, last, falls: false } : undefined;
  return start + statements.length === nextStart
    ? { first, last: text.code[nextStart - 1], falls: true }
    : undefined;
}
