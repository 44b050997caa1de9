// Short ways to write the parts of a step.
import type { Builtin, ValueType } from "@ungoto/syntax";
import type { Action } from "./ir/action.ts";
import {
  numberLiteral,
  reference,
  signedLiteral,
  type ArithmeticOperator,
  type Expression,
  type ExpressionOf,
  type Variable,
} from "./ir/expression.ts";
import type { Operation, Program } from "./ir/program.ts";
import type { Span } from "./ir/source.ts";

/** A call that stands where its first argument was written. */
export function call(builtin: Builtin, ...args: Expression[]): ExpressionOf<"builtin"> {
  return { kind: "builtin", builtin, args, span: args[0]?.span };
}

export function constant(value: string | number | boolean): Expression {
  if (typeof value === "number") return numberLiteral(value);
  return typeof value === "string" ? { kind: "string", value } : { kind: "boolean", value };
}

export function arithmetic(
  operator: ArithmeticOperator,
  left: Expression,
  right: Expression,
  helper?: Builtin,
  span?: Span,
): ExpressionOf<"arithmetic"> {
  return { kind: "arithmetic", operator, left, right, helper, span };
}

export function joined(operator: "and" | "or", conditions: Expression[]): Expression {
  return conditions.reduce((left, right) => ({ kind: "logical", operator, left, right }));
}

export function equals(left: Expression, right: Expression): Expression {
  return { kind: "compare", operator: "=", left, right };
}

export function assigning(variable: Variable, value: Expression): Action {
  return { kind: "assign", target: reference(variable), value };
}

export function evaluating(builtin: Builtin, ...args: Expression[]): Action {
  return { kind: "evaluate", expression: call(builtin, ...args) };
}

export function acting(action: Action): Operation {
  return { kind: "act", action };
}

/** A new variable that only steers. */
export function addControl(
  program: Program,
  name: string,
  type: ValueType,
  note?: string,
): Variable {
  const variable: Variable = { name, type, isArray: false, role: "control", note };
  program.variables.push(variable);
  return variable;
}

export function setting(control: Variable, value: number | boolean): Operation {
  return acting(
    assigning(control, typeof value === "number" ? signedLiteral(value) : constant(value)),
  );
}
