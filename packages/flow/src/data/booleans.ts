import {
  actionOf,
  constantOf,
  evaluatedBy,
  HOLDS,
  operandsOf,
  opposite,
  reference,
  type Expression,
  type Variable,
} from "@ungoto/lower/ir";
import { rewriteAction, rewriteReads } from "./split-variables.ts";
import { usedByFunctions } from "./uses.ts";
import type { DataState, Web } from "./webs.ts";

/**
 * A variable that holds only 0 and one other number, and is only asked which, is a boolean.
 *
 *     q = 1; if (q === 0) ...    =>    q = true; if (!q) ...
 */
export function makeBooleans({ program, webs }: DataState): void {
  const pinned = usedByFunctions(program);
  for (const web of webs) {
    const { variable, reads, stores } = web;
    if (variable.type !== "number" || variable.isArray || pinned.has(variable)) continue;
    const on = onlyNonZero(web, program.machine.trueValue);
    if (on === undefined || reads.length === 0) continue;
    const isOnlyAsked = (part: Expression): boolean =>
      answerOf(part, variable, on) !== undefined ||
      (!isReferenceTo(part, variable) && operandsOf(part).every(isOnlyAsked));
    if (!reads.every(({ operation }) => evaluatedBy(operation).every(isOnlyAsked))) continue;
    for (const step of reads) {
      rewriteReads(step, (part) => {
        const answer = answerOf(part, variable, on);
        if (answer === undefined) return part;
        return answer ? reference(variable) : opposite(reference(variable));
      });
    }
    for (const step of stores) {
      rewriteAction(step, (action) =>
        action.kind === "assign" ? { ...action, value: asBoolean(action.value) } : action,
      );
    }
    variable.type = "boolean";
  }
}

function onlyNonZero({ stores }: Web, trueValue: number): number | undefined {
  const values = new Set<number | undefined>();
  for (const { operation } of stores) {
    const action = actionOf(operation);
    if (action?.kind !== "assign") return undefined;
    if (action.value.kind === "truth") values.add(0).add(trueValue);
    else values.add(constantOf(action.value));
  }
  return values.size === 2 && values.delete(0) ? [...values][0] : undefined;
}

function isReferenceTo(part: Expression, variable: Variable): boolean {
  return part.kind === "variable" && part.variable === variable;
}

/** What a comparison gives when the variable is `on`, if it gives the opposite when that is 0. */
function answerOf(part: Expression, variable: Variable, on: number): boolean | undefined {
  if (part.kind !== "compare" || !isReferenceTo(part.left, variable)) return undefined;
  const right = constantOf(part.right);
  if (right === undefined) return undefined;
  const answer = HOLDS[part.operator](on, right);
  return answer === HOLDS[part.operator](0, right) ? undefined : answer;
}

function asBoolean(value: Expression): Expression {
  return value.kind === "truth"
    ? value.operand
    : { kind: "boolean", value: constantOf(value) !== 0 };
}
