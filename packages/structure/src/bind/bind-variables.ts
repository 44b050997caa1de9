import { usedByFunctions } from "@ungoto/flow";
import type { Variable } from "@ungoto/lower/ir";
import type { StructuredProgram } from "../tree.ts";
import { passArguments } from "./arguments.ts";
import { Census } from "./census.ts";
import { startConstants } from "./constants.ts";
import { fitSignatures } from "./fit-signatures.ts";
import { planPassing, type Passing } from "./passing.ts";
import { applyPassings } from "./signatures.ts";

/** Decides where each variable lives: in one function, as a parameter or result, or at module level. */
export function passVariables(structured: StructuredProgram): void {
  const { functions, program, shared } = structured;
  let census = new Census(functions);
  if (startConstants(structured, census)) census = new Census(functions);
  const pinned = usedByFunctions(program);
  const placed = new Set(functions.flatMap(({ routine }) => routine.parameters));
  for (const { variable } of shared) placed.add(variable);
  const plans: Passing[] = [];
  const state: Variable[] = [];
  for (const [variable, uses] of census.uses) {
    if (variable.role === "parameter" || placed.has(variable)) continue;
    const plan =
      !pinned.has(variable) && !variable.isConstant && planPassing(variable, uses, census);
    if (plan === "local") (uses[0].user.function.locals ??= []).push(variable);
    else if (plan) plans.push(plan);
    if (!plan || (plan !== "local" && !plan.isFit)) state.push(variable);
  }
  const kept = fitSignatures(
    plans.filter(({ isFit }) => isFit),
    state,
    census,
  );
  const left = plans.filter((plan) => !kept.has(plan));
  for (const variable of new Set([...state, ...left.map((plan) => plan.variable)]))
    shared.push({ variable });
  passArguments(left, kept, census);
  applyPassings([...kept]);
}
