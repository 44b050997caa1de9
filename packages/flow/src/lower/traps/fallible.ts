import { canFail } from "../../effects.ts";
import type { Operation } from "../../program.ts";
import { actionOf, evaluatedBy, targetsOf } from "../../walk.ts";

/** Whether a step can raise an error that a handler could be given. */
export function isFallible(operation: Operation): boolean {
  if (operation.kind === "fail") return true;
  if (operation.kind === "for") return !operation.loop.advance && canFail(operation.loop.test);
  if (evaluatedBy(operation).some(canFail)) return true;
  const action = actionOf(operation);
  if (action?.kind === "dim") return true;
  if (action?.kind === "input" && action.fields.some(({ convert }) => convert?.fails)) return true;
  return action !== undefined && targetsOf(action).some(canFail);
}
