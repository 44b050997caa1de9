import {
  actionOf,
  constant,
  constantOf,
  evaluatedBy,
  operandsOf,
  opposite,
  reference,
  rewriteAction,
  type Expression,
  type Variable,
} from "@ungoto/lower/ir";
import { testOf } from "../loops/flags.ts";
import { rewriteReads } from "./rename.ts";
import { usedByFunctions } from "./uses.ts";
import type { DataState, Web } from "./webs.ts";

/**
 * A variable that holds only 0 and one other number, and is only asked which, is a boolean.
 *
 *     q = 1; if (q === 0) ...    =>    q = true; if (!q) ...
 */
export function makeBooleans({ program, webs }: DataState): void {
  const pinned = usedByFunctions(program);
  const booleans = new Map<Variable, Variable>();
  for (const web of webs) {
    const { variable, reads, stores } = web;
    if (variable.type !== "number" || variable.isArray || pinned.has(variable)) continue;
    const on = reads.length > 0 ? onlyNonZero(web, program.machine.trueValue) : undefined;
    if (on === undefined) continue;
    const isOnlyAsked = (part: Expression): boolean =>
      answerOf(part, variable, on) !== undefined ||
      (part.kind === "variable" ? part.variable !== variable : operandsOf(part).every(isOnlyAsked));
    if (!reads.every(({ operation }) => evaluatedBy(operation).every(isOnlyAsked))) continue;
    const boolean: Variable = { ...variable, type: "boolean" };
    rewriteReads(reads, (part) => {
      const answer = answerOf(part, variable, on);
      if (answer === undefined) return part;
      return answer ? reference(boolean) : opposite(reference(boolean));
    });
    for (const step of stores) {
      rewriteAction(step, (action) => {
        if (action.kind !== "assign") return action;
        const target = { ...action.target, variable: boolean };
        return { ...action, target, value: asBoolean(action.value) };
      });
    }
    booleans.set(variable, (web.variable = boolean));
  }
  program.variables = program.variables.map((variable) => booleans.get(variable) ?? variable);
}

function onlyNonZero({ stores }: Web, trueValue: number): number | undefined {
  let hasZero = false;
  let on: number | undefined;
  for (const { operation } of stores) {
    const action = actionOf(operation);
    if (action?.kind !== "assign") return undefined;
    const isTruth = action.value.kind === "truth";
    const value = isTruth ? trueValue : constantOf(action.value);
    hasZero ||= isTruth || value === 0;
    if (value === undefined || (value !== 0 && value !== (on ??= value))) return undefined;
  }
  return hasZero ? on : undefined;
}

/** What a comparison gives when the variable is `on`, if it gives the opposite when that is 0. */
function answerOf(part: Expression, variable: Variable, on: number): boolean | undefined {
  const test = testOf(part);
  return test?.variable === variable && test.holds(on) !== test.holds(0)
    ? test.holds(on)
    : undefined;
}

function asBoolean(value: Expression): Expression {
  return value.kind === "truth" ? value.operand : constant(constantOf(value) !== 0);
}
