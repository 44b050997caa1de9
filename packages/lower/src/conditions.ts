import type { Formula } from "@ungoto/syntax/parse/tree";
import type { Context } from "./context.ts";
import { lowerFormula } from "./formulas.ts";
import type { Expression } from "./ir/expression.ts";
import { firstThatApplies, testsOf } from "./typings.ts";
import { asCondition } from "./values.ts";

/** WHILE's condition. It is tested again at each WEND, with the types that its names have by then. */
export function lowerRetested(context: Context, formula: Formula): Expression {
  const { survey, entry } = context;
  const lower = (): Expression => asCondition(context, lowerFormula(context, formula));
  const choices = survey.typings.get(entry)?.map((typing) => ({
    tests: testsOf(context, typing),
    lower: () => survey.types.assuming(typing, lower),
  }));
  return choices ? firstThatApplies(choices, "boolean") : lower();
}
