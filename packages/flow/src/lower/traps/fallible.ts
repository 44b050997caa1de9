import type { TrappingRules } from "@ungoto/syntax/dialects/dialect";
import { canFail } from "../../effects.ts";
import type { Step } from "../../program.ts";
import { actionOf, evaluatedBy, targetsOf } from "../../walk.ts";
import type { ResolvedTrapSteps } from "./trap-steps.ts";

/** Whether a step can raise an error that a handler could be given. */
export function isFallible(
  step: Step,
  traps: ResolvedTrapSteps,
  { trapsInput }: TrappingRules,
): boolean {
  const { operation, origin } = step;
  // The errors of ON ERROR GOTO 0 and RESUME are never trapped.
  if (traps.starts.has(step) || (traps.resumes.has(step.next[0]) && step.next[0].origin === origin))
    return false;
  if (operation.kind === "fail") return true;
  if (operation.kind === "for") return !operation.loop.advance && canFail(operation.loop.test);
  if (evaluatedBy(operation).some(canFail)) return true;
  const action = actionOf(operation);
  if (action?.kind === "dim") return true;
  if (
    action?.kind === "input" &&
    (trapsInput || action.fields.some(({ convert }) => convert?.fails))
  )
    return true;
  return action !== undefined && targetsOf(action).some(canFail);
}
