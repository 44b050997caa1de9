import {
  call,
  constantOf,
  mapDeep,
  mapOperation,
  mapTargets,
  rewriteAction,
  type Expression,
  type Machine,
  type Program,
  type Rewrite,
  type Target,
} from "@ungoto/lower/ir";
import type { Builtin } from "@ungoto/syntax";
import { total, whole } from "@ungoto/syntax/dialects";

export function hasHandler({ steps }: Program): boolean {
  return steps.some(({ operation }) => operation.kind === "attempt");
}

/** Rewrites every part of every formula whose error no handler can trap, operands first. */
export function rewriteUnwatched(program: Program, rewrite: Rewrite): void {
  const deep: Rewrite = (whole) => mapDeep(whole, rewrite);
  for (const step of program.steps) {
    if (step.operation.kind === "attempt") continue;
    step.operation = mapOperation(step.operation, deep);
    rewriteAction(step, (action) => mapTargets(action, rewrite as (old: Target) => Target));
  }
  if (hasHandler(program)) return;
  for (const definition of program.functions.flatMap(({ definitions }) => definitions))
    definition.body = deep(definition.body);
}

/** Makes a number whole as the machine does with a subscript, whatever its size. */
export function wholeMaker({ toWhole, idioms }: Machine): Builtin {
  const { name = `Math.${toWhole}` } = idioms.toWhole ?? {};
  return total(name, "number", { meaning: "whole", range: whole(-Infinity, Infinity) });
}

/** The proofs take the call away again wherever its argument is whole already. */
export function madeWhole(number: Expression, machine: Machine): Expression {
  return Number.isInteger(constantOf(number)) ? number : call(wholeMaker(machine), number);
}
