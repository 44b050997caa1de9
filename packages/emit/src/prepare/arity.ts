import { isHarmless, namedIn, partsOf, type Expression, type UserFunction } from "@ungoto/lower/ir";
import { evaluatedIn, forEachStatement, type StructuredProgram } from "@ungoto/structure/tree";

/**
 * How many parameters each DEF FN keeps. BASIC demands one even of `FNR(X)=RND(1)`; those at the
 * end that no definition reads go, unless some argument for them must be evaluated.
 */
export function findArities({ program, functions }: StructuredProgram): Map<UserFunction, number> {
  const arities = new Map<UserFunction, number>();
  const need = (callee: UserFunction, lastIndex: number): void => {
    arities.set(callee, Math.max(arities.get(callee) ?? 0, lastIndex + 1));
  };
  const needArguments = (evaluated: readonly Expression[]): void => {
    for (const part of partsOf(evaluated)) {
      if (part.kind === "userCall")
        need(
          part.callee,
          part.args.findLastIndex((one) => !isHarmless(one)),
        );
    }
  };
  for (const callee of program.functions) {
    for (const { parameters, body } of callee.definitions) {
      const read = namedIn([body]);
      need(
        callee,
        parameters.findLastIndex((one) => one.role === "listing" || read.includes(one)),
      );
      needArguments([body]);
    }
  }
  if (program.functions.length === 0) return arities;
  for (const { body } of functions)
    forEachStatement(body, (one) => needArguments(evaluatedIn(one)));
  return arities;
}
