import { isSame, type Expression } from "@ungoto/lower/ir";

function termsOf(condition: Expression, operator: "and" | "or"): Expression[] {
  if (condition.kind !== "logical" || condition.operator !== operator) return [condition];
  return [...termsOf(condition.left, operator), ...termsOf(condition.right, operator)];
}

/**
 * How many tests of a chain come before one that those above seem to cover. It may still hold (it
 * may draw a random number), but ESLint rejects it as an `else if`.
 */
export function countDistinct(conditions: Expression[]): number {
  const covered: Expression[][] = [];
  const isCovered = (choice: Expression): boolean => {
    const terms = termsOf(choice, "and");
    return covered.some((all) => all.every((one) => terms.some((term) => isSame(one, term))));
  };
  for (let at = 1; at < conditions.length; at++) {
    for (const choice of termsOf(conditions[at - 1], "or")) covered.push(termsOf(choice, "and"));
    const parts = new Set([conditions[at], ...termsOf(conditions[at], "and")]);
    for (const part of parts) if (termsOf(part, "or").every(isCovered)) return at;
  }
  return conditions.length;
}
