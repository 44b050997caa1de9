import {
  hasEffect,
  isHarmless,
  textOf,
  type Action,
  type ActionOf,
  type Program,
} from "@ungoto/lower/ir";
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
  const isShown = isSpelledOut(action) && ["LET", "DEF"].includes(origin.keyword);
  const spelling = listing.display(textOf(origin)).trim();
  const comment = (text: string): Statement[] =>
    isShown ? [{ kind: "act", action: { kind: "comment", text }, origin }] : [];
  if (action.kind !== "assign" || isDroppable(action)) return comment(`${spelling} ${reason}.`);

  const expression = action.value;
  const why = hasEffect(expression) ? [] : comment(`${spelling} ${reason}, but it can fail.`);
  return [...why, { kind: "act", action: { kind: "evaluate", expression }, origin }];
}
