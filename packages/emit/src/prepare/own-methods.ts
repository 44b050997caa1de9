import {
  arithmetic,
  call,
  constantOf,
  isHarmless,
  isSame,
  mapDeep,
  numberLiteral,
  operandsOf,
  partCount,
  signedLiteral,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";
import { forEachStatement, rewriteOwn } from "@ungoto/structure/tree";
import type { Builtin, ValueType } from "@ungoto/syntax";
import { total } from "@ungoto/syntax/dialects";
import type { Draft } from "../draft.ts";

const LENGTH = total("length", "number", { isMethod: true, constant: true });
const CODE_AT = method("charCodeAt", "number");
const FROM_CODE = total("String.fromCharCode", "string");

/** A start with more parts than this is not written twice. */
const SHORT_START = 5;

/**
 * In modern code a string uses its own methods. This comes after naming, which knows BASIC's.
 *
 *     mid(a, i, 1)    left(a, 1) === "Y"    len(a)    =>    a.charAt(i - 1)    a.startsWith("Y")    a.length
 */
export function useOwnMethods({ program, functions, fixed }: Draft): void {
  if (!program.machine.isModern) return;
  const rewrite = (whole: Expression): Expression => mapDeep(mapDeep(whole, asTest), asMethod);
  for (const definition of fixed.values()) definition.body = rewrite(definition.body);
  for (const { body } of functions) {
    forEachStatement(body, (statement) => {
      rewriteOwn(statement, rewrite);
      if (statement.kind === "act" && statement.action.kind === "define") {
        const { definition } = statement.action;
        definition.body = rewrite(definition.body);
      }
      const action = statement.kind === "loop" && statement.init?.action;
      if (action && statement.init)
        statement.init.action = { ...action, value: rewrite(action.value) };
    });
  }
}

function method(name: string, result: ValueType = "string"): Builtin {
  return total(name, result, { isMethod: true });
}

/** `number + change`, with the constants added up. */
function shifted(number: Expression, change: number): Expression {
  const known = constantOf(number);
  if (known !== undefined) return signedLiteral(known + change);
  const isSum = number.kind === "arithmetic" && !number.helper && "+-".includes(number.operator);
  const own = isSum ? constantOf(number.right) : undefined;
  if (isSum && own !== undefined && Number.isInteger(own))
    return shifted(number.left, change + (number.operator === "+" ? own : -own));
  if (change === 0) return number;
  return arithmetic(change > 0 ? "+" : "-", number, numberLiteral(Math.abs(change)));
}

/** The methods drop a fraction themselves. */
function unfloored(number: Expression): Expression {
  const isFloor = number.kind === "builtin" && number.builtin.name === "Math.floor";
  return isFloor ? number.args[0] : number;
}

/** The draft's facts are kept by identity, so no part may stand in it twice. */
function fresh(expression: Expression): Expression {
  return mapDeep(expression, (part) => (part.kind === "number" ? part : { ...part }));
}

function middle([text, start, count]: Expression[]): Expression {
  const from = shifted(unfloored(start), -1);
  const size = count && constantOf(count);
  if (!count) return call(method("slice"), text, from);
  if (size === 1) return call(method("charAt"), text, from);
  if (!isHarmless(start) || partCount(start) > SHORT_START)
    return call(method("slice"), call(method("slice"), text, from), numberLiteral(0), count);
  const again = fresh(from);
  const to =
    size !== undefined
      ? shifted(again, size)
      : constantOf(from) !== undefined
        ? shifted(count, constantOf(from) as number)
        : arithmetic("+", again, count);
  return call(method("slice"), text, from, to);
}

/** `RIGHT$(A$, LEN(A$) - 2)` has all but the first two. */
function droppedBy(text: Expression, count: Expression): Expression | undefined {
  if (count.kind !== "arithmetic" || count.operator !== "-" || !isHarmless(text)) return undefined;
  const { left, right } = count;
  const isLength = left.kind === "builtin" && left.builtin === LENGTH && isSame(left.args[0], text);
  return isLength && (constantOf(right) ?? 0) > 0 ? right : undefined;
}

function methodFor({ builtin, args }: ExpressionOf<"builtin">): Expression | undefined {
  const [text, count] = args;
  switch (builtin.meaning) {
    case "length":
      return call(LENGTH, text);
    case "left": {
      if (constantOf(count) === 1) return call(method("charAt"), text, numberLiteral(0));
      const dropped = droppedBy(text, count);
      const end: Expression = dropped ? { kind: "negate", operand: dropped } : unfloored(count);
      return call(method("slice"), text, numberLiteral(0), end);
    }
    case "right": {
      const dropped = droppedBy(text, count);
      if (dropped) return call(method("slice"), text, dropped);
      if (!builtin.domain?.[1]?.min) return undefined;
      return call(method("slice"), text, { kind: "negate", operand: unfloored(count) });
    }
    case "middle":
      return middle(args);
    case "character":
      return call(FROM_CODE, unfloored(args[0]));
    case "code":
      return text.kind === "builtin" && text.builtin.name === "charAt"
        ? call(CODE_AT, ...text.args)
        : call(CODE_AT, text, numberLiteral(0));
    default:
      return undefined;
  }
}

/** One that can still fail does so for a handler. */
function asMethod(part: Expression): Expression {
  const made = part.kind === "builtin" && !part.builtin.fails && methodFor(part);
  return made ? { ...made, span: part.span } : part;
}

/** A comparison that one method makes, and whether that says "yes" for equal sides. */
function testFor({ left, operator, right }: ExpressionOf<"compare">): [Expression, boolean] | void {
  const [first, second] = operandsOf(left);
  const isSearch =
    left.kind === "arithmetic" &&
    left.operator === "+" &&
    first.kind === "builtin" &&
    first.builtin.name === "indexOf" &&
    constantOf(second) === 1;
  if (isSearch && constantOf(right) === 0 && ["=", "<>", ">"].includes(operator))
    return [call(method("includes", "boolean"), ...first.args), operator !== "="];
  if (left.kind !== "builtin" || left.builtin.fails || right.kind !== "string") return;
  const { meaning } = left.builtin;
  if ((meaning !== "left" && meaning !== "right") || !["=", "<>"].includes(operator)) return;
  if (constantOf(second) !== right.value.length) return;
  const name = meaning === "left" ? "startsWith" : "endsWith";
  return [call(method(name, "boolean"), first, right), operator === "="];
}

function asTest(part: Expression): Expression {
  const found = part.kind === "compare" && testFor(part);
  if (!found) return part;
  const [operand, isPositive] = found;
  return isPositive ? operand : { kind: "not", operand };
}
