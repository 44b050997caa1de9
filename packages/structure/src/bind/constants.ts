import { usedByFunctions } from "@ungoto/flow";
import { constantOf } from "@ungoto/lower/ir";
import { replaceIn, rewriteInward, type Statement, type StructuredProgram } from "../tree.ts";
import { storesOf, type Census } from "./census.ts";

/**
 * A variable that several functions use, and that is only ever given one literal, is a constant of
 * the module. Gives whether there were any. No read can come before its one store.
 */
export function startConstants(
  { functions, program, shared }: StructuredProgram,
  census: Census,
): boolean {
  const pinned = usedByFunctions(program);
  const parameters = new Set(functions.flatMap(({ routine }) => routine.parameters));
  const gone = new Set<Statement>();
  for (const [variable, uses] of census.uses) {
    const isWide = variable.isConstant || (uses.length > 1 && variable.position === undefined);
    if (!isWide || pinned.has(variable) || parameters.has(variable) || variable.words) continue;
    const [store, another] = storesOf(variable, uses);
    if (another || store?.kind !== "act" || store.action.kind !== "assign") continue;
    const { value } = store.action;
    if (value.kind !== "string" && constantOf(value) === undefined) continue;
    shared.push({ variable, value });
    gone.add(store);
  }
  for (const { body } of gone.size > 0 ? functions : []) {
    rewriteInward(body, (list) => replaceIn(list, (one) => (gone.has(one) ? [] : undefined)));
  }
  return gone.size > 0;
}
