import {
  acting,
  constant,
  insertBefore,
  type Expression,
  type Operation,
  type Program,
  type Step,
} from "@ungoto/lower/ir";
import type { ValueType } from "@ungoto/syntax";
import { PROBE, type Probe } from "./plan.ts";

type Argument = Expression | number | boolean;

/** Its effect keeps every later pass from dropping, moving or repeating it. */
export function probeCall(hook: keyof Probe, result: ValueType, ...args: Argument[]): Expression {
  const builtin = { name: `${PROBE}.${hook}`, result, effect: "writes", fails: false } as const;
  return {
    kind: "builtin",
    builtin,
    args: args.map((one) => (typeof one === "object" ? one : constant(one))),
  };
}

export function tell(hook: keyof Probe, ...args: Argument[]): Operation {
  return acting({ kind: "evaluate", expression: probeCall(hook, "void", ...args) });
}

/** Goes to `elsewhere` in place of running a step, whenever the condition holds. */
export function divert(program: Program, step: Step, condition: Expression, elsewhere: Step): void {
  const moved = insertBefore(program, step, { kind: "branch", condition });
  step.next = [elsewhere, moved];
}
