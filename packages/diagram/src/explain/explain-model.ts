import { append } from "@ungoto/base";
import { actionsOf, assignedBy, statementsIn } from "@ungoto/emit/tree/walk";
import { stepsBy } from "@ungoto/flow/data/uses";
import type { SourceStatement, Variable } from "@ungoto/lower/ir";
import type { StructuredProgram } from "@ungoto/structure/tree";
import type { Edge, Model } from "../model/model.ts";
import { writePseudocode } from "../pseudocode/pseudocode.ts";
import { harmless } from "../text/words.ts";
import type { Context } from "./describe-region.ts";
import type { Explanation } from "./explanation.ts";
import { outlineOf } from "./outline.ts";
import { describeSubroutines } from "./subroutines.ts";
import { describeVariables } from "./variables.ts";

export function explainModel(model: Model, structured: StructuredProgram): Explanation {
  const { listing, steps, entry } = model.program;
  const running = steps.filter((step) => step !== entry && model.values.isReachable(step));
  const stepsByOrigin = stepsBy(running, ({ origin }) => [origin]);
  const flags = flagsByStatement(structured);
  const calls = new Map<SourceStatement, Edge[]>();
  for (const edge of model.blocks.flatMap(({ out }) => out)) {
    if (edge.kind === "call" && edge.live) append(calls, edge.origin, edge);
  }
  const context: Context = {
    model,
    stepsOf: (statement) => stepsByOrigin.get(statement) ?? [],
    callsOf: (statement) => calls.get(statement) ?? [],
    flagsAt: ({ index }: SourceStatement) => flags.get(index) ?? [],
  };
  return {
    version: 1,
    name: harmless(listing.name),
    dialect: listing.dialect,
    regions: model.routines.flatMap((routine) => outlineOf(context, routine)),
    pseudocode: writePseudocode(model, structured),
    variables: describeVariables(model),
    subroutines: describeSubroutines(context),
  };
}

/** The flags that are set at each statement. Indexes are the same in every lowering of a listing. */
function flagsByStatement({ functions }: StructuredProgram): Map<number, Variable[]> {
  const flags = new Map<number, Variable[]>();
  for (const statement of functions.flatMap(({ body }) => statementsIn(body))) {
    for (const variable of actionsOf(statement).flatMap(assignedBy)) {
      if (variable.role === "control") append(flags, statement.origin.index, variable);
    }
  }
  return flags;
}
