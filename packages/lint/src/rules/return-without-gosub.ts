import { reach } from "@ungoto/base";
import type { Step } from "@ungoto/lower/ir";
import { groupBy } from "../analysis/group-by.ts";
import { liveGotos } from "../analysis/jumps.ts";
import { pathsFrom } from "../analysis/paths.ts";
import { betterTarget } from "../analysis/retarget.ts";
import { subroutinesOf } from "../analysis/subroutines.ts";
import { at, blaming, note } from "../findings.ts";
import type { Rule } from "../rule.ts";

export const returnWithoutGosub: Rule = {
  name: "return-without-gosub",
  severity: "warning",
  what: "A RETURN can be reached with no GOSUB pending. The finding stands on the jump or the fall that enters the subroutine. It is an error if no GOSUB leads to the RETURN at all, and info if the RETURN hangs on an IF, which may be a flag.",
  why: "The machine stops there. An END is missing above a subroutine, or GOTO was typed for GOSUB.",
  example: {
    listing: ["10 GOSUB 100", '20 PRINT "DONE"', '100 PRINT "HELLO"', "110 RETURN"],
    patch: ["30 END"],
  },
  *check(subject) {
    const { program, text, flow } = subject;
    const owners = subroutinesOf(subject);
    const isReturn = (step: Step): boolean => step.operation.kind === "return";
    const outside = reach([program.entry], (step) =>
      subject.waysOn(step).filter((next) => !owners.has(next)),
    );
    const callees = [...new Set(owners.values())];
    const called = reach(callees, flow.across);
    const gotos = liveGotos(subject);
    const jumps = groupBy(gotos, ({ from }) => from);
    for (const from of outside) {
      if (isReturn(from)) {
        const severity =
          text.guardOf(from.origin) && called.has(from)
            ? "info"
            : called.has(from)
              ? "warning"
              : "error";
        yield {
          ...at(from.origin),
          severity,
          message: "This RETURN can be reached with no GOSUB pending.",
        };
      }
      for (const to of new Set(subject.waysOn(from).filter((next) => owners.has(next)))) {
        const exits = pathsFrom(subject, from, to).filter(({ step }) => isReturn(step));
        const exit = exits.find(({ step }) => !text.guardOf(step.origin)) ?? exits[0];
        if (!exit) continue;
        const jump = jumps.get(from)?.find((each) => each.to === to);
        const start = (owners.get(to) as Step).origin.line.number;
        const cause = text.code[text.positionOf(to.origin) - 1] ?? from.origin;
        // The ways out of a refused statement, a missing line or a RESUME are only guessed.
        const isFall =
          from.origin.line.number >= cause.line.number && from.origin.index <= to.origin.index;
        if (!jump && !isFall) continue;
        yield {
          ...(jump
            ? blaming(
                subject,
                jump,
                betterTarget(subject, jump, (step) => !owners.has(step)),
              )
            : at(cause)),
          message: `${jump ? "This jumps" : "From here control falls"} into the subroutine at ${start} with no GOSUB pending, so its RETURN fails.`,
          related: [note(exit.step.origin, "The machine stops at this RETURN.")],
          ...(text.guardOf(exit.step.origin) && { severity: "info" }),
          signs: 2,
        };
      }
    }
  },
};
