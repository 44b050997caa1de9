import { isSame, type Expression } from "@ungoto/lower/ir";

function termsOf(condition: Expression, operator: "and" | "or"): Expression[] {
  if (condition.kind !== "logical" || condition.operator !== operator) return [condition];
  return [...termsOf(condition.left, operator), ...termsOf(condition.right, operator)];
}

/**
 * Whether the earlier tests of a chain seem to cover this one. It may still hold (it may draw a
 * random number), but ESLint rejects it as an `else if`.
 */
export function seemsRepeated(condition: Expression, earlier: Expression[]): boolean {
  const covered = earlier.flatMap((one) => termsOf(one, "or")).map((one) => termsOf(one, "and"));
  const isCovered = (choice: Expression): boolean => {
    const terms = termsOf(choice, "and");
    return covered.some((all) => all.every((one) => terms.some((term) => isSame(one, term))));
  };
  return [condition, ...termsOf(condition, "and")].some((part) =>
    termsOf(part, "or").every(isCovered),
  );
}
