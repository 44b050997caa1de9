import {
  addStep,
  insertBefore,
  numberLiteral,
  type Expression,
  type Operation,
  type Program,
  type Step,
} from "@ungoto/lower/ir";
import type { ValueType } from "@ungoto/syntax/builtin";
import { PROBE, type Probe } from "./plan.ts";

type Argument = Expression | number | boolean;

function asExpression(value: Argument): Expression {
  if (typeof value === "number") return numberLiteral(value);
  return typeof value === "boolean" ? { kind: "boolean", value } : value;
}

/** Its effect keeps every later pass from dropping, moving or repeating it. */
export function probeCall(hook: keyof Probe, result: ValueType, ...args: Argument[]): Expression {
  const builtin = { name: `${PROBE}.${hook}`, result, effect: "writes", fails: false } as const;
  return { kind: "builtin", builtin, args: args.map(asExpression) };
}

export function tell(hook: keyof Probe, ...args: Argument[]): Operation {
  return {
    kind: "act",
    action: { kind: "evaluate", expression: probeCall(hook, "void", ...args) },
  };
}

/** Puts an operation on the way from a step to one of its successors. */
export function insertAfter(program: Program, step: Step, operation: Operation, way = 0): Step {
  const added = addStep(program, operation, [step.next[way]], step.origin);
  step.next = step.next.with(way, added);
  return added;
}

/** Goes to `elsewhere` in place of running a step, whenever the condition holds. */
export function divert(program: Program, step: Step, condition: Expression, elsewhere: Step): void {
  const moved = insertBefore(program, step, { kind: "branch", condition });
  step.next = [elsewhere, moved];
}
