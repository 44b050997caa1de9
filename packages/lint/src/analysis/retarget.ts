import type { Step } from "@ungoto/lower/ir";
import { blaming } from "../findings.ts";
import { shared, type Subject } from "../subject.ts";
import type { Jump } from "./written.ts";
import { oneDigitOff } from "./look-alikes.ts";
import { strandedIn } from "./stranded.ts";

const suspectsOf = shared((subject) => {
  const suspects = strandedIn(subject).flatMap(({ suspect }) => (suspect?.isClear ? suspect : []));
  return new Map(suspects.map((suspect) => [suspect.jump.from, suspect]));
});

/**
 * Puts a finding on a faulty jump, with the line that it was meant for: a stranded one, or the only
 * look-alike that `fits`.
 */
export function blamingSlip(
  subject: Subject,
  jump: Jump,
  fits: (landing: Step) => boolean = () => false,
): ReturnType<typeof blaming> {
  const suspect = suspectsOf(subject).get(jump.from);
  if (suspect?.jump.target === jump.target) return blaming(subject, jump, suspect.proposed);
  const lines = oneDigitOff(jump.target.line, subject.text).filter((line) =>
    fits(subject.startOf(line) as Step),
  );
  return blaming(subject, jump, lines.length === 1 ? lines[0] : undefined);
}
