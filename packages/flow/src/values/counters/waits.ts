import { predecessorsIn } from "@ungoto/base";
import {
  actionOf,
  assignmentAt,
  calleeOf,
  evaluatedBy,
  reference,
  somePart,
  variablesIn,
  writtenAt,
  type Expression,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { evaluate } from "../evaluate.ts";
import type { Numbers } from "../numbers.ts";
import { callOf } from "../patterns.ts";
import { split } from "../refine.ts";
import type { Finding } from "../solve.ts";
import type { Store } from "../store.ts";
import { stringsIn } from "../value.ts";
import type { World } from "../world.ts";

/** How far back from a test to look for the poll whose key it tests. */
const MOST_STEPS = 24;

/** Finds the successor of a step, if any, to which it goes only once for each answer or key. */
export function waitFinder(
  findings: Map<Step, Finding>,
  world: World,
): (step: Step) => number | undefined {
  const predecessors = predecessorsIn(findings.keys(), (step) => {
    const callee = calleeOf(step);
    return callee ? [callee, ...step.next] : step.next;
  });
  const lengthOf = (text: Expression, store: Store): Numbers =>
    stringsIn(evaluate(text, store, world)).length;

  /** Whether the variable is empty at the test, or holds a key that has not yet passed it. */
  function holdsFreshKey(variable: Variable, test: Step, way: number): boolean {
    const passed = new Set([test]);
    for (const step of passed) {
      for (const from of predecessors(step)) {
        const before = findings.get(from)?.before;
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

  return (step) => {
    const { operation } = step;
    const isAnswer = (part: Expression): boolean => callOf(part, "answer") !== undefined;
    if (operation.kind !== "branch") {
      const asks = evaluatedBy(operation).some((it) => somePart(it, isAnswer));
      return asks || actionOf(operation)?.kind === "input" ? 0 : undefined;
    }
    const { condition } = operation;
    if (condition.kind === "compare" && isKey(condition.left)) {
      const { operator, right } = condition;
      if (right.kind !== "string" || (operator !== "=" && operator !== "<>")) return undefined;
      return (operator === "=") === (right.value === "") ? 1 : 0;
    }
    for (const variable of variablesIn(condition)) {
      if (variable.type !== "string" || variable.isArray) continue;
      const way = split(condition, findings.get(step)?.before, world).findIndex(
        (store) => store && lengthOf(reference(variable), store).min > 0,
      );
      if (way >= 0 && holdsFreshKey(variable, step, way)) return way;
    }
    return undefined;
  };
}

function isKey(text: Expression): boolean {
  return callOf(text, "key") !== undefined;
}
