import {
  actionOf,
  assignmentAt,
  calleeOf,
  reference,
  somePartAt,
  writtenAt,
  type Expression,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { Evaluation } from "../evaluate.ts";
import type { Numbers } from "../numbers.ts";
import { callOf } from "../patterns.ts";
import { split, type Known } from "../refine.ts";
import type { Plan } from "../plan.ts";
import type { Findings } from "../round.ts";
import { stringsIn } from "../value.ts";
import type { World } from "../world.ts";

/** How far back from a test to look for the poll whose key it tests. */
const MOST_STEPS = 24;

/** By the id of each step that has one, the successor to which it goes only once for each answer or key. */
export function waitsIn(
  { flow, steps, order }: Plan,
  findings: Findings,
  world: World,
): Map<number, number> {
  const { reads, variables } = world;
  const knownAt = ({ id }: Step): Known => {
    const store = findings.before[id];
    return store && new Evaluation(store, world);
  };

  /** Whether the variable is empty at the test, or holds a key that has not yet passed it. */
  function holdsFreshKey(variable: Variable, test: Step, way: number): boolean {
    const passed = new Set([test]);
    for (const step of passed) {
      for (const from of flow.predecessors(step)) {
        const before = knownAt(from);
        if (!before) continue;
        if (writtenAt(from).includes(variable)) {
          const value = assignmentAt(from)?.value;
          if (!value || !(isKey(value) || lengthOf(value, before).max === 0)) return false;
        } else if (calleeOf(from) || (from === test && step === test.next[way])) {
          return false;
        } else if (passed.add(from).size > MOST_STEPS) {
          return false;
        }
      }
    }
    return true;
  }

  function waitAt(step: Step): number | undefined {
    const { id, operation } = step;
    if (operation.kind !== "branch") {
      return actionOf(operation)?.kind === "input" || somePartAt(step, isAnswer) ? 0 : undefined;
    }
    const { condition } = operation;
    if (condition.kind === "compare" && isKey(condition.left)) {
      const { operator, right } = condition;
      if (right.kind !== "string" || (operator !== "=" && operator !== "<>")) return undefined;
      return (operator === "=") === (right.value === "") ? 1 : 0;
    }
    for (const slot of reads[id]) {
      const variable = variables[slot];
      if (variable.type !== "string" || variable.isArray) continue;
      const way = split(knownAt(step), condition).findIndex(
        (known) => known && lengthOf(reference(variable), known).min > 0,
      );
      if (way >= 0 && holdsFreshKey(variable, step, way)) return way;
    }
    return undefined;
  }

  const waits = new Map<number, number>();
  for (const id of order) {
    const way = waitAt(steps[id]);
    if (way !== undefined) waits.set(id, way);
  }
  return waits;
}

function lengthOf(text: Expression, known: Evaluation): Numbers {
  return stringsIn(known.valueOf(text)).length;
}

function isAnswer(part: Expression): boolean {
  return callOf(part, "answer") !== undefined;
}

function isKey(text: Expression): boolean {
  return callOf(text, "key") !== undefined;
}
