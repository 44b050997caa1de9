import { IdSet } from "@ungoto/base";
import { calleeOf, type SourceStatement, type Step } from "@ungoto/lower/ir";
import type { Written } from "./written.ts";

/**
 * These can be entered at a later step than their first. A declaration may have a step of its own
 * at the program's start, and a clause's first step leaves the clause above.
 */
const ENTERED_LATE = new Set(["DIM", "DEF", "OPTION", "CASE", "ELSEIF"]);

/** Takes every GOSUB to return and every NEXT to go on, since other rules report those that do not. */
export function findReached(written: Written): (statement: SourceStatement) => boolean {
  const { program, trapSetters } = written;
  const steps = new IdSet<Step>(program.steps.length, [program.entry]).spread((step) => {
    const callee = calleeOf(step);
    if (callee) return step.next.concat(callee);
    const setsTrap = step.origin.jumps.length > 0 && trapSetters.has(step.origin);
    return setsTrap ? step.next.concat(written.handlersOf(step.origin)) : step.next;
  });
  return (statement) => {
    const own = written.stepsOf(statement);
    if (own.length > 0 && steps.has(own[0])) return true;
    return ENTERED_LATE.has(statement.keyword) && own.some((step) => steps.has(step));
  };
}
