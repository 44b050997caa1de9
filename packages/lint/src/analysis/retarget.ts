import type { Step } from "@ungoto/lower/ir";
import { shared, type Subject } from "../subject.ts";
import type { Jump } from "./written.ts";
import { oneDigitOff } from "./look-alikes.ts";
import { strandedIn } from "./stranded.ts";

const suspectsOf = shared((subject): Map<Step, { jump: Jump; proposed: number }> => {
  const suspects = strandedIn(subject).flatMap(({ suspect }) => (suspect?.isClear ? suspect : []));
  return new Map(suspects.map((suspect) => [suspect.jump.from, suspect]));
});

/** The line that a faulty jump was meant for: a stranded one, or the only look-alike that `fits`. */
export function betterTarget(
  subject: Subject,
  jump: Jump,
  fits: (landing: Step) => boolean = () => false,
): number | undefined {
  const { text } = subject;
  const suspect = suspectsOf(subject).get(jump.from);
  if (suspect?.jump.target === jump.target) return suspect.proposed;
  const lines = oneDigitOff(jump.target.line, text).filter((line) =>
    fits(subject.startOf(line) as Step),
  );
  return lines.length === 1 ? lines[0] : undefined;
}
