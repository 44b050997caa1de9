import {
  actionOf,
  evaluatedBy,
  variableOf,
  type Definition,
  type Expression,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import type { Model } from "./arithmetic.ts";
import { evaluate } from "./evaluate.ts";
import { factsFrom, type Facts } from "./facts.ts";
import { storesInBodies } from "./function-bodies.ts";
import type { Possible } from "./refine.ts";
import { solve } from "./solve.ts";
import type { Store } from "./store.ts";
import { afterInput, typedIn } from "./transfer.ts";
import { join, type Value } from "./value.ts";
import { worldOf } from "./world.ts";

/**
 * What the program's variables can hold, and where control can go. Every answer covers all that
 * can happen, and may cover more. Some are worked out when first asked for, from the program as
 * it is then, so ask before changing it.
 */
export interface Values {
  model: Model;
  /** False if the budget ran out, so that nothing is known of any variable. */
  complete: boolean;
  /** What holds whatever the variables are. */
  anywhere: Facts;
  isReachable(step: Step): boolean;
  /** Whether control can go to `step.next[index]`. */
  canTake(step: Step, index: number): boolean;
  /** What holds on reaching a step; undefined if it is never reached. */
  before(step: Step): Facts | undefined;
  /** What holds while its expressions are evaluated. Only an INPUT makes that differ. */
  at(step: Step): Facts | undefined;
  /** What holds in the body of a DEF FN; undefined if it is never called. */
  inside(definition: Definition): Facts | undefined;
  /** All that is ever stored in a variable or an array, power-on aside; undefined if nothing is. */
  givenTo(variable: Variable): Value | undefined;
}

/**
 * For a `reader`, a program is taken as its author meant it: no draw is rounded past its range,
 * and a counter has only the bounds that tests give it.
 */
export type Purpose = "proofs" | "reader";

/** The program's loops must have been paired. */
export function analyseValues(program: Program, purpose: Purpose = "proofs"): Values {
  const world = worldOf(program, purpose === "reader");
  const { findings, complete } = solve(program, world, purpose === "proofs");
  const factsOf = (store: Possible): Facts | undefined => store && factsFrom(store, world);
  const storeAt = (step: Step): Possible => {
    const before = findings.get(step)?.before;
    const action = actionOf(step.operation);
    return before && action?.kind === "input" ? afterInput(action, before, world) : before;
  };

  function* evaluations(): Generator<[Expression, Store]> {
    for (const [step, { operation }] of findings) {
      const store = storeAt(step);
      if (store) for (const expression of evaluatedBy(operation)) yield [expression, store];
    }
  }

  function everythingGiven(): Map<Variable, Value> {
    const given = new Map<Variable, Value>();
    const give = (variable: Variable, value: Value): void => {
      given.set(variable, join(given.get(variable) ?? value, value));
    };
    for (const [{ operation }, { before, taken }] of findings) {
      const action = actionOf(operation);
      if (!before) continue;
      if (action?.kind === "input") {
        for (const field of action.fields) give(variableOf(field.target), typedIn(field, world));
      } else if (action?.kind === "assign" && taken[0]) {
        const { target, value } = action;
        const items = value.kind === "newArray" ? (value.contents ?? []) : [value];
        for (const item of items) give(variableOf(target), evaluate(item, before, world));
      }
    }
    return given;
  }

  let bodies: Map<Definition, Store> | undefined;
  let given: Map<Variable, Value> | undefined;
  return {
    model: world,
    complete,
    anywhere: factsFrom(world.unknown, world),
    isReachable: (step) => findings.get(step)?.before !== undefined,
    canTake: (step, index) => findings.get(step)?.taken[index] === true,
    before: (step) => factsOf(findings.get(step)?.before),
    at: (step) => factsOf(storeAt(step)),
    inside: (definition) =>
      factsOf((bodies ??= storesInBodies(evaluations(), world)).get(definition)),
    givenTo: (variable) => (given ??= everythingGiven()).get(variable),
  };
}
