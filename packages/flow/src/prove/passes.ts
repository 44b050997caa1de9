import { exposeVariables } from "../data/exposed-variables.ts";
import { testUnroundedSums } from "../wide/loop-tests.ts";
import { settleWide } from "../wide/settle.ts";
import { markEnteredLoops } from "./entered-loops.ts";
import { proveExpressions, proveFunctionBodies } from "./expressions.ts";
import { forgetOldAnswers } from "./fresh-input.ts";
import { dropImpossibleEdges } from "./impossible-edges.ts";
import { dropNeedlessAttempts } from "./needless-attempts.ts";
import type { Proving } from "./proof.ts";
import { turnSelectsToBranches } from "./select-to-branch.ts";

export { Proving } from "./proof.ts";

/** In order. They rewrite the program with what is known of its values; it behaves as before. */
export const PROOF_PASSES = {
  analyseValues: (proving: Proving): void => void proving.values,
  testUnroundedSums,
  markEnteredLoops,
  proveExpressions,
  forgetOldAnswers,
  dropImpossibleEdges,
  turnSelectsToBranches,
  dropNeedlessAttempts,
  settleWide,
  proveFunctionBodies,
  exposeVariables: ({ program, values }: Proving): void => exposeVariables(program, values),
};
