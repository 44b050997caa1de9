import {
  canFail,
  constantOf,
  hasEffect,
  isHarmless,
  joined,
  numberLiteral,
  opposite,
  typeOf,
  type Expression,
} from "@ungoto/lower/ir";
import { INTEGERS } from "@ungoto/syntax/dialects";
import { liesIn } from "../values/numbers.ts";
import { callOf, limitTestOf } from "../values/patterns.ts";
import type { Evidence } from "./proof.ts";

/**
 * Before: both(x > 0, cells.get(x) === 0)
 * After:  x > 0 && cells.get(x) === 0       if the right side can neither fail nor do anything
 */
export function shortCircuit(expression: Expression): Expression | undefined {
  const call = callOf(expression, "both", "either");
  if (!call || !canBeSkipped(call.args[1])) return undefined;
  return { ...joined(call.builtin.meaning === "both" ? "and" : "or", call.args), span: call.span };
}

/**
 * Before: and(found, x > 0 ? -1 : 0)          not(found)               and(key, 15)
 * After:  found !== 0 && x > 0 ? -1 : 0       found === 0 ? -1 : 0     key & 15
 */
export function simplifyBits(expression: Expression, evidence: Evidence): Expression | undefined {
  const call = callOf(expression, "bitAnd", "bitOr", "bitNot");
  if (!call || call.args.some((argument) => typeOf(argument) !== "number")) return undefined;
  const { span, args } = call;
  const [left, right] = args;
  const areTruths = args.every((argument) => isTruthValue(argument, evidence));
  if (call.builtin.meaning === "bitNot") {
    return areTruths ? { kind: "truth", operand: opposite(isNonZero(left)), span } : undefined;
  }
  const isAnd = call.builtin.meaning === "bitAnd";
  if (areTruths && canBeSkipped(right)) {
    return { kind: "truth", operand: joined(isAnd ? "and" : "or", args.map(isNonZero)), span };
  }
  if (!args.every((argument) => liesIn(evidence.numbersOf(argument), INTEGERS))) return;
  return { kind: "bitwise", operator: isAnd ? "&" : "|", left, right, span };
}

/**
 * Before: (x > 0 ? -1 : 0) !== 0       (left | right) === 0
 * After:  x > 0                        left === 0 && right === 0
 */
export function testDirectly(expression: Expression, evidence: Evidence): Expression | undefined {
  if (expression.kind !== "compare" || !["=", "<>"].includes(expression.operator)) return;
  const { left, right, operator, span } = expression;
  const constant = constantOf(right);
  const isTrueValue = constant === evidence.machine.trueValue && left.kind === "truth";
  const condition = constant === 0 || isTrueValue ? conditionIn(left, evidence) : undefined;
  if (!condition) return undefined;
  const result = (operator === "=") === isTrueValue ? condition : opposite(condition);
  return { ...result, span: span ?? result.span };
}

/**
 * Before: pastLimit(i, limit, step)
 * After:  i > limit                     if the step is sure to be positive
 */
export function compareWithLimit(
  expression: Expression,
  evidence: Evidence,
): Expression | undefined {
  const call = callOf(expression, "pastLimit");
  return call && isHarmless(call.args[2]) ? limitTestOf(call, evidence) : undefined;
}

/** Whether the number is not zero, if that can be said in terms of its parts. */
function conditionIn(number: Expression, evidence: Evidence): Expression | undefined {
  if (number.kind === "truth") return number.operand;
  if (number.kind === "negate") return conditionIn(number.operand, evidence);
  if (number.kind !== "bitwise" && (number.kind !== "arithmetic" || number.helper)) return;
  const { operator, left, right } = number;
  const truths = [left, right].filter((side) => isTruthValue(side, evidence)).length;
  const needed = { "|": 0, "&": 1, "*": 2, "+": 2 }[operator as string] ?? Infinity;
  const hasLiteral = constantOf(left) !== undefined || constantOf(right) !== undefined;
  if (truths < needed || hasLiteral || !canBeSkipped(right)) return undefined;
  const test = (side: Expression): Expression => conditionIn(side, evidence) ?? isNonZero(side);
  return joined(operator === "&" || operator === "*" ? "and" : "or", [left, right].map(test));
}

function canBeSkipped(side: Expression): boolean {
  return !canFail(side) && !hasEffect(side);
}

function isTruthValue(number: Expression, evidence: Evidence): boolean {
  if (evidence.machine.trueValue !== -1 || constantOf(number) !== undefined) return false;
  return liesIn(evidence.numbersOf(number), { min: -1, max: 0, whole: true });
}

function isNonZero(number: Expression): Expression {
  if (number.kind === "truth") return number.operand;
  return { kind: "compare", operator: "<>", left: number, right: numberLiteral(0) };
}
