import { reach } from "@ungoto/flow/graph/search";
import { betterTarget } from "../analysis/retarget.ts";
import { blaming } from "../findings.ts";
import type { Rule } from "../rule.ts";

export const gosubWithoutReturn: Rule = {
  name: "gosub-without-return",
  severity: "warning",
  what: "A GOSUB never comes back, because no path from its target meets a RETURN. It is info if the target only goes on to end the program or to start it again.",
  why: "What follows the GOSUB never runs, and each such call stays on the stack until memory runs out.",
  example: {
    listing: ["10 INPUT A", "20 GOSUB 100", "30 GOTO 10", "100 PRINT A", "110 GOTO 10"],
    patch: ["110 RETURN"],
  },
  *check(subject) {
    const { flow, values, dominators } = subject;
    const lost = subject.jumps.filter(
      ({ calls, from, to }) => calls && to && values.isReachable(from) && !flow.returning.has(to),
    );
    if (lost.length === 0) return;
    const callers = new Set(lost.map(({ from }) => from));
    // A subroutine that is only held up by another such call is not at fault itself.
    const before = (step: (typeof lost)[number]["from"]): (typeof step)[] =>
      step.operation.kind === "clear" ? [] : dominators.predecessors(step);
    const leadsToCall = reach(callers, before);
    for (const jump of lost) {
      const goesOn = jump.to !== undefined && leadsToCall.has(jump.to);
      yield {
        ...blaming(subject, jump, betterTarget(subject, jump, (step) => flow.returning.has(step))),
        message: `This GOSUB never comes back: no path from line ${jump.target.line} meets a RETURN.`,
        ...(!goesOn && { severity: "info" }),
      };
    }
  },
};
