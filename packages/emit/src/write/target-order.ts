import {
  failsItself,
  isRepeatable,
  isSame,
  operandsOf,
  somePart,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";

type Element = ExpressionOf<"element">;

/** Whether a bad subscript of each is sure to raise the same error. */
function failAlike(first: Element, second: Element): boolean {
  const isCovered = (element: Element, other: Element): boolean =>
    element.unsigned ||
    element.subscripts.every(
      (subscript) =>
        isRepeatable(subscript) && other.subscripts.some((one) => isSame(one, subscript)),
    );
  return isCovered(first, second) && isCovered(second, first);
}

/**
 * BASIC checks a target's subscripts before it works out the value, and `a.set(i, value)` does so
 * afterwards. This says whether a run could tell.
 */
export function canUpstage(value: Expression, target: Element, hasHandler: boolean): boolean {
  const showsItself = (part: Expression): boolean => {
    if (part.kind === "element") return !part.safe && !failAlike(part, target);
    if (part.kind === "builtin" && part.builtin.effect === "writes") return true;
    // Only a program that goes on after the error can miss a draw.
    if (part.kind === "builtin" && part.builtin.effect === "random" && hasHandler) return true;
    return failsItself(part);
  };
  // Once the value has read the target's own element, that has been checked.
  let isChecked = false;
  const shows = (part: Expression): boolean => {
    if (isChecked) return false;
    if (part.kind === "logical" || part.kind === "conditional" || part.kind === "userCall")
      return somePart(part, showsItself);
    isChecked = isSame(part, target) && isRepeatable(target);
    return !isChecked && (operandsOf(part).some(shows) || (!isChecked && showsItself(part)));
  };
  return !target.safe && shows(value);
}
