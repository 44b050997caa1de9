// The graph as text, for contributors. A ! marks what is proved safe.
import type { Action } from "./action.ts";
import type { Expression, Variable } from "./expression.ts";
import type { Operation, Program, Step } from "./program.ts";
import { textOf } from "./source.ts";
import { operandsOf } from "./walk.ts";

export function printVariable({ name, isArray }: Variable): string {
  return isArray ? `${name}[]` : name;
}

export function printExpression(expression: Expression): string {
  const operands = operandsOf(expression).map(printExpression);
  const mark = "safe" in expression && expression.safe ? "!" : "";
  const call = (name: string): string => `${name}${mark}(${operands.join(", ")})`;
  switch (expression.kind) {
    case "number":
    case "boolean":
      return String(expression.value);
    case "string":
      return JSON.stringify(expression.value);
    case "variable":
      return printVariable(expression.variable);
    case "element":
      return `${expression.array.name}${mark}[${operands.join(", ")}]`;
    case "arithmetic":
    case "compare":
    case "logical":
    case "bitwise":
      if ("helper" in expression && expression.helper) return call(expression.helper.name);
      return `(${operands.join(` ${expression.operator}${mark} `)})`;
    case "builtin":
      return call(expression.builtin.name);
    case "userCall":
      return call(expression.callee.name);
    case "object":
      return `${expression.use.form}(${expression.args.map(printExpression).join(", ")})`;
    case "routineCall":
      return call(`${expression.routine.kind}${expression.routine.origin.line.number}`);
    default:
      return call(expression.kind);
  }
}

export function printAction(action: Action): string {
  const all = (parts: Expression[]): string => parts.map(printExpression).join(", ");
  switch (action.kind) {
    case "assign":
      return `${printExpression(action.target)} = ${printExpression(action.value)}`;
    case "evaluate":
      return printExpression(action.expression);
    case "print":
      return `${action.newline ? "println" : "print"}(${all(action.items)})`;
    case "input":
      return `input(${all([action.prompt, ...action.fields.map(({ target }) => target)])})`;
    case "dim":
      return `dim ${action.array.name}[${all(action.bounds)}]`;
    case "define":
      return `define ${action.callee.name} = ${printExpression(action.definition.body)}`;
    case "undefine":
      return `undefine ${action.callee.name}`;
    case "comment":
      return `// ${action.text}`;
  }
}

/** Each step with its successors, under the statement that it came from. */
export function printSteps({ steps }: Program): string {
  const sorted = steps.toSorted((first, second) => first.origin.index - second.origin.index);
  const rows = sorted.flatMap((step, at) => {
    const { operation, next, origin } = step;
    const onward = next.length > 0 ? ` -> ${next.map(nameOf).join(" ")}` : "";
    const row = `  ${nameOf(step)} ${printOperation(operation)}${onward}`;
    const isFirst = origin !== sorted[at - 1]?.origin;
    return isFirst ? [`${origin.line.number} ${textOf(origin).trim()}`, row] : [row];
  });
  return rows.join("\n");
}

function nameOf({ id }: Step): string {
  return `#${id}`;
}

function printOperation(operation: Operation): string {
  switch (operation.kind) {
    case "act":
      return printAction(operation.action);
    case "attempt":
      return `attempt ${printAction(operation.action)}`;
    case "branch":
      return `branch ${printExpression(operation.condition)}`;
    case "select":
      return `select ${printExpression(operation.value)} of ${operation.cases.join(", ")}`;
    case "call":
      return `call ${nameOf(operation.callee)}`;
    case "fail":
      return `fail ${JSON.stringify(operation.message)}`;
    case "for":
      return `for ${operation.loop.key} while ${printExpression(operation.loop.test)}`;
    case "next":
      return `next ${operation.key ?? ""}`.trimEnd();
    default:
      return operation.kind;
  }
}
