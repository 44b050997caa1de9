import {
  actionOf,
  evaluatedBy,
  isRepeatable,
  somePart,
  writtenBy,
  type Step,
} from "@ungoto/lower/ir";
import { usesOf } from "../analysis/fates.ts";
import { isBackward, liveGotos } from "../analysis/jumps.ts";
import { pathsFrom, stepsOn, type Path } from "../analysis/paths.ts";
import { betterTarget } from "../analysis/retarget.ts";
import { blaming, listed, nameOf, note } from "../findings.ts";
import type { Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

export const endlessLoop: Rule = {
  name: "endless-loop",
  severity: "warning",
  what: "A jump closes a loop that changes nothing that its tests read, so once round it never ends. A loop with no test at all is info if it prints or reads, or is a single line that holds the screen.",
  why: "The program hangs. The jump was meant to go back a little further, to the INPUT or the count.",
  example: {
    listing: [
      "10 INPUT A",
      "20 IF A>0 THEN 50",
      '30 PRINT "TOO SMALL"',
      "40 GOTO 20",
      "50 PRINT A",
    ],
    patch: ["40 GOTO 10"],
  },
  *check(subject) {
    const reported = new Set<Step>();
    for (const jump of liveGotos(subject).filter(isBackward)) {
      const stops = (path: Path): boolean => path.step === jump.from || canChange(subject, path);
      const round = pathsFrom(subject, jump.from, jump.to, stops).find(
        ({ step }) => step === jump.from,
      );
      if (!round || canChange(subject, round)) continue;
      const steps = stepsOn(round);
      const tests = steps.filter(({ next }) => next.length > 1);
      const tested = tests.flatMap((test) => [...usesOf(subject)(test)]);
      if (
        tested.some((variable) => round.stored.has(variable)) ||
        steps.some((step) => reported.has(step))
      )
        continue;
      for (const step of steps) reported.add(step);
      const isMeant =
        tests.length === 0 &&
        (steps.some(isNoticeable) || jump.target.line === jump.statement.line.number);
      const setsTested = ({ operation }: Step): boolean => {
        const action = actionOf(operation);
        return (
          action?.kind === "input" &&
          writtenBy(action).some((variable) => tested.includes(variable))
        );
      };
      yield {
        ...blaming(subject, jump, betterTarget(subject, jump, setsTested)),
        message:
          tested.length > 0
            ? `Once this jump is taken it can go round for ever: nothing on the way changes ${listed(tested.map(nameOf), "or")}.`
            : "This jump closes a loop that has no way out.",
        related: tests
          .slice(0, 3)
          .map(({ origin }) => note(origin, "This comes out the same each time.")),
        ...(isMeant && { severity: "info" }),
        signs: 2,
      };
    }
  },
};

/** Whether the step that a path has come to can behave otherwise the next time round. */
function canChange(subject: Subject, { step, stored }: Path): boolean {
  const { operation, next } = step;
  if (operation.kind === "call" || operation.kind === "attempt" || operation.kind === "clear")
    return true;
  const evaluated = evaluatedBy(operation);
  // Running out of DATA ends many a loop.
  const reads = evaluated.some((expression) =>
    somePart(expression, (part) => part.kind === "builtin" && part.builtin.meaning === "read"),
  );
  if (reads || next.length < 2) return reads;
  return (
    !evaluated.every(isRepeatable) ||
    [...usesOf(subject)(step)].some((variable) => stored.has(variable))
  );
}

function isNoticeable({ operation }: Step): boolean {
  const action = actionOf(operation);
  return action !== undefined && (action.kind !== "assign" || !isRepeatable(action.value));
}
