import { append, groupBy } from "@ungoto/base";
import { replacedBy } from "@ungoto/flow";
import type { Step, Variable } from "@ungoto/lower/ir";
import { actionsOf, forEachStatement, type StructuredProgram } from "@ungoto/structure/tree";
import { liveEdgesFrom, type Model } from "../model/model.ts";
import { writePseudocode } from "../pseudocode/pseudocode.ts";
import type { Suspicion } from "../sheets/suspects.ts";
import { harmless } from "../text/words.ts";
import type { Context } from "./describe-region.ts";
import type { Explanation } from "./explanation.ts";
import { outlineOf } from "./outline.ts";
import { describeSubroutines } from "./subroutines.ts";
import { describeVariables } from "./variables.ts";

export function explainModel(
  model: Model,
  structured: StructuredProgram,
  suspicions: Suspicion[],
): Explanation {
  const { listing, steps, entry } = model.program;
  const running = steps.filter((step) => step !== entry && model.values.isReachable(step));
  const stepsByOrigin = groupBy(running, ({ origin }) => origin);
  const flags = flagsByStatement(structured);
  const calls = groupBy(
    liveEdgesFrom(model.blocks).filter(({ kind }) => kind === "call"),
    ({ origin }) => origin,
  );
  const context: Context = {
    model,
    stepsOf: (statement) => stepsByOrigin.get(statement) ?? [],
    stepsIn(blocks) {
      const found: Step[] = [];
      for (const { statements } of blocks)
        for (const each of statements) found.push(...context.stepsOf(each));
      return found;
    },
    callsOf: (statement) => calls.get(statement) ?? [],
    flagsAt: ({ index }) => flags.get(index) ?? [],
    suspicions: groupBy(suspicions, ({ from }) => from),
  };
  return {
    version: 1,
    name: harmless(listing.name),
    dialect: listing.dialect,
    regions: model.routines.flatMap((routine) => outlineOf(context, routine)),
    pseudocode: writePseudocode(model, structured, suspicions),
    variables: describeVariables(model),
    subroutines: describeSubroutines(context),
  };
}

/** The flags that are set at each statement. Indexes are the same in every lowering of a listing. */
function flagsByStatement({ functions }: StructuredProgram): Map<number, Variable[]> {
  const flags = new Map<number, Variable[]>();
  for (const { body } of functions) {
    forEachStatement(body, (statement) => {
      for (const variable of actionsOf(statement).flatMap(replacedBy)) {
        if (variable.role === "control") append(flags, statement.origin.index, variable);
      }
    });
  }
  return flags;
}
