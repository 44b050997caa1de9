import type { Action, ActionOf } from "@ungoto/flow/action";
import { isHarmless } from "@ungoto/flow/effects";
import type { Program } from "@ungoto/flow/program";
import { textOf } from "@ungoto/flow/source";
import type { Statement, StatementOf } from "@ungoto/structure/tree";

/** Whether the assignment does nothing but store a value in a variable. */
export function isDroppable({ target, value }: ActionOf<"assign">): boolean {
  return target.kind === "variable" && isHarmless(value);
}

/** Whether the listing spells the action out, as it does not a power-on value or a flag. */
function isSpelledOut(action: Action): boolean {
  if (action.kind !== "assign") return action.kind === "define";
  const { target, value } = action;
  return target.kind === "variable" && target.variable.role === "listing" && !!value.span;
}

/** What stands for an assignment or a DEF whose result is not wanted: its effects, or a comment. */
export function leaveOut(
  { action, origin }: StatementOf<"act">,
  { listing }: Program,
  reason: string,
): Statement[] {
  if (action.kind === "assign" && !isDroppable(action)) {
    return [{ kind: "act", action: { kind: "evaluate", expression: action.value }, origin }];
  }
  if (!isSpelledOut(action) || !["LET", "DEF"].includes(origin.keyword)) return [];
  const text = `${listing.display(textOf(origin)).trim()} ${reason}.`;
  return [{ kind: "act", action: { kind: "comment", text }, origin }];
}
