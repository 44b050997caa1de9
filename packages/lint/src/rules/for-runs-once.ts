import { isSame, type Step } from "@ungoto/lower/ir";
import { dialectOf } from "@ungoto/syntax/dialects";
import { forLoopsOf, loopsAround, offsetFrom, type ForLoop } from "../analysis/loops.ts";
import { at, note, quoted } from "../findings.ts";
import type { Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

export const forRunsOnce: Rule = {
  name: "for-runs-once",
  severity: "warning",
  what: "A FOR starts past its limit. Either it always does, or it starts just above an outer loop's counter and shares that loop's limit.",
  why: "Most Microsoft BASICs test only at NEXT, so the body runs once with a counter that is out of range. A loop that counts down may have lost its `STEP -1`.",
  example: {
    listing: [
      "10 INPUT N",
      "20 FOR I=1 TO N",
      "30 FOR J=I+1 TO N",
      "40 PRINT I;J",
      "50 NEXT J",
      "60 NEXT I",
    ],
    patch: ["20 FOR I=1 TO N-1"],
  },
  *check(subject) {
    const testsFirst = dialectOf(subject.listing.dialect).loops.pairedInText;
    for (const loop of forLoopsOf(subject).values()) {
      const { first, from, limit, stride, opener } = loop;
      const facts = subject.values.before(first);
      if (!facts || !limit || !stride || subject.readsUnset(limit)) continue;
      const [start, end] = [facts.numbersOf(from), facts.numbersOf(limit)];
      if (stride > 0 ? start.min > end.max : start.max < end.min) {
        const outcome = testsFirst ? "its body never runs" : "its body runs just once";
        yield {
          ...at(opener.origin),
          message: `This loop always starts past its limit, so ${outcome}.`,
        };
      } else if (!testsFirst && stride > 0 && from.kind === "arithmetic") {
        const outer = loopsAround(subject, opener.origin).find((each) =>
          overtakes(subject, loop, each),
        );
        if (!outer) continue;
        yield {
          ...at(opener.origin),
          message: `When ${outer.counter.name} reaches ${quoted(subject, limit, first)}, this loop starts past its limit, and the machine still runs its body once.`,
          related: [note(outer.opener.origin, "The outer loop has the same limit.")],
        };
      }
    }
  },
};

function overtakes(subject: Subject, inner: ForLoop, outer: ForLoop): boolean {
  if (!inner.limit || !outer.limit || outer.stride !== 1 || !isSame(inner.limit, outer.limit))
    return false;
  if ((offsetFrom(inner.from, outer.counter) ?? 0) <= 0) return false;
  const isGuard = (step: Step): boolean =>
    step.operation.kind === "branch" &&
    step.operation.condition.kind === "compare" &&
    step.operation.condition.left.kind !== "element" &&
    subject.usesAt(step).includes(outer.counter);
  return !subject.someBetween(outer.opener.origin, inner.opener.origin, isGuard);
}
