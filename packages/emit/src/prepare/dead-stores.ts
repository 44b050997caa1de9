import { Bits } from "@ungoto/base";
import { isStoredByCallback } from "@ungoto/flow";
import {
  expressionsOf,
  namedIn,
  operandsOf,
  targetsOf,
  variableOf,
  type Action,
  type Expression,
  type Routine,
  type Target,
  type Variable,
} from "@ungoto/lower/ir";
import { declaredBy, forEachStatement, liveBefore } from "@ungoto/structure/tree";
import type { DraftFunction } from "../draft.ts";
import { neverReturns } from "../typing/outcomes.ts";
import { isDroppable } from "./leave-out.ts";

/** The variables that a closure in the function reads, at times that cannot be told. */
function capturedBy(action: Action): Variable[] {
  if (action.kind === "define") return namedIn([action.definition.body]);
  if (action.kind !== "input" || !isStoredByCallback(action)) return [];
  return namedIn(targetsOf(action).filter(({ kind }) => kind === "element"));
}

/** A bit for each variable of the function's own that no closure reads. */
function numberLocals({ parameters, body }: DraftFunction): Map<Variable, bigint> {
  const bits = new Bits<Variable>();
  const locals = new Map(parameters.map((parameter) => [parameter, bits.of(parameter)]));
  forEachStatement(body, (statement) => {
    for (const variable of declaredBy(statement)) locals.set(variable, bits.of(variable));
    if (statement.kind === "act")
      for (const one of capturedBy(statement.action)) locals.delete(one);
  });
  return locals;
}

/** The assignments to a function's own variables whose value nothing reads. */
export function findDeadStores(made: DraftFunction, never: Set<Routine>): Set<Target> {
  const dead = new Set<Target>();
  const locals = numberLocals(made);
  if (locals.size === 0) return dead;

  function reading(expressions: readonly Expression[], after: bigint): bigint {
    let live = after;
    for (const part of expressions) {
      const bit =
        (part.kind === "variable" || part.kind === "element") && locals.get(variableOf(part));
      if (bit) live |= bit;
      if (part.kind !== "variable") live = reading(operandsOf(part), live);
    }
    return live;
  }

  function beforeAction(action: Action, after: bigint, isFinal: boolean): bigint {
    if (action.kind === "evaluate" && neverReturns(action.expression, never))
      return reading([action.expression], 0n);
    const keepsOld = action.kind === "input" && (action.keepsOld || isStoredByCallback(action));
    let live = action.kind === "dim" ? after | (locals.get(action.array) ?? 0n) : after;
    for (const target of targetsOf(action)) {
      const bit = locals.get(variableOf(target));
      if (!bit) continue;
      if (target.kind === "element") {
        live |= bit;
      } else if (after & bit) {
        if (!keepsOld) live &= ~bit;
      } else if (isFinal) {
        dead.add(target);
        if (action.kind === "assign" && isDroppable(action)) return after;
      }
    }
    return reading(expressionsOf(action), live);
  }

  liveBefore<bigint>(made.body, {
    nothing: 0n,
    atReturn: 0n,
    union: (first, second) => first | second,
    beforeAction: (action, after, _, isFinal) => beforeAction(action, after, isFinal),
    beforeHead: (expression, after) => reading([expression], after),
    beforeDeclaration: (variable, after) => after & ~(locals.get(variable) ?? 0n),
  });
  return dead;
}
