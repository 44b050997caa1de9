import type { Expression } from "./expression.ts";
import { operandsOf, somePart } from "./walk.ts";

/** Every dialect's runtime has room for an array of this many elements. */
const SURE_TO_FIT = 32_768;

function extentOf(bound: Expression): number {
  return bound.kind === "number" ? bound.value + 1 : Infinity;
}

export function failsItself(part: Expression): boolean {
  switch (part.kind) {
    case "element":
      return !part.safe;
    case "arithmetic":
      return !part.safe && part.helper?.fails === true;
    case "builtin":
      return !part.safe && part.builtin.fails;
    case "number":
      return part.reader?.fails === true;
    case "newArray":
      return !(part.bounds.reduce((count, bound) => count * extentOf(bound), 1) <= SURE_TO_FIT);
    case "userCall":
      return !part.callee.fixed || callsItself(part);
    default:
      return part.kind === "routineCall";
  }
}

function callsItself({ callee }: Extract<Expression, { kind: "userCall" }>): boolean {
  const isAgain = (part: Expression): boolean => part.kind === "userCall" && part.callee === callee;
  return callee.definitions.some(({ body }) => somePart(body, isAgain));
}

/** Whether evaluating it can raise a BASIC error. */
export function canFail(expression: Expression): boolean {
  return somePart(expression, failsItself);
}

function changesItself(part: Expression): boolean {
  if (part.kind !== "builtin") return part.kind === "routineCall";
  return part.builtin.effect !== "none" && part.builtin.effect !== "reads";
}

/** Whether evaluating it changes anything: draws a number, reads DATA, takes a key. */
export function hasEffect(expression: Expression): boolean {
  return somePart(expression, changesItself);
}

function variesItself(part: Expression): boolean {
  if (part.kind === "builtin") return part.builtin.effect !== "none";
  return part.kind === "userCall" ? !part.callee.fixed : part.kind === "routineCall";
}

/** Whether it gives the same value each time while its variables are unchanged. */
export function isRepeatable(expression: Expression): boolean {
  return !somePart(expression, variesItself);
}

/** Whether it can be evaluated more or fewer times than the listing does, unnoticed. */
export function isHarmless(expression: Expression): boolean {
  return isRepeatable(expression) && !canFail(expression);
}

/** What tells an expression from others of its kind, but for its operands and its helper. */
function identityOf(expression: Expression): unknown {
  switch (expression.kind) {
    case "number":
      return expression.reader
        ? `${expression.reader.name} ${expression.value} ${expression.text}`
        : expression.value;
    case "string":
    case "boolean":
      return expression.value;
    case "variable":
      return expression.variable;
    case "element":
      return expression.array;
    case "newArray":
      return expression;
    case "builtin":
      return expression.builtin.name;
    case "userCall":
      return expression.callee;
    case "routineCall":
      return expression.routine;
    case "object":
      return expression.use;
    default:
      return "operator" in expression ? expression.operator : undefined;
  }
}

/** Whether two expressions are written alike, wherever they stand. */
export function isSame(first: Expression, second: Expression): boolean {
  if (first.kind !== second.kind || identityOf(first) !== identityOf(second)) return false;
  if (first.kind === "arithmetic" && first.helper?.name !== (second as typeof first).helper?.name)
    return false;
  const operands = operandsOf(first);
  const others = operandsOf(second);
  return (
    operands.length === others.length &&
    operands.every((operand, index) => isSame(operand, others[index]))
  );
}
