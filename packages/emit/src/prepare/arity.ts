import { isHarmless, type UserFunction } from "@ungoto/lower/ir";
import type { StructuredProgram } from "@ungoto/structure/tree";
import { evaluatedIn, namedIn, partsOf, statementsIn } from "../tree/walk.ts";

/**
 * How many parameters each DEF FN keeps. BASIC demands one even of `FNR(X)=RND(1)`; those at the
 * end that no definition reads go, unless some argument for them must be evaluated.
 */
export function findArities({ program, functions }: StructuredProgram): Map<UserFunction, number> {
  const arities = new Map<UserFunction, number>();
  if (program.functions.length === 0) return arities;
  const need = (callee: UserFunction, lastIndex: number): void => {
    arities.set(callee, Math.max(arities.get(callee) ?? 0, lastIndex + 1));
  };
  const evaluated = functions.flatMap(({ body }) => statementsIn(body)).flatMap(evaluatedIn);
  for (const callee of program.functions) {
    for (const { parameters, body } of callee.definitions) {
      const read = namedIn([body]);
      need(
        callee,
        parameters.findLastIndex((one) => one.role === "listing" || read.includes(one)),
      );
      evaluated.push(body);
    }
  }
  for (const part of partsOf(evaluated)) {
    if (part.kind === "userCall")
      need(
        part.callee,
        part.args.findLastIndex((one) => !isHarmless(one)),
      );
  }
  return arities;
}
