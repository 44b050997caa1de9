import {
  constantOf,
  isHarmless,
  typeOf,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";
import { isCall } from "../tree/walk.ts";
import { writeNumber, writeString } from "./literal.ts";
import { typeName } from "./types.ts";
import { markSpan, nameOf, runtime, type Writer } from "./writer.ts";

/** How tightly each form binds, as in JavaScript. */
const BINDS = {
  "?": 1,
  "||": 2,
  "&&": 3,
  "|": 4,
  "&": 5,
  "===": 6,
  "!==": 6,
  "<": 7,
  "<=": 7,
  ">": 7,
  ">=": 7,
  "+": 8,
  "-": 8,
  "*": 9,
  "/": 9,
  "%": 9,
  "**": 10,
  prefix: 11,
  whole: 12,
};

type Form = keyof typeof BINDS;

interface Code {
  text: string;
  form: Form;
}

const RESPELLED: Partial<Record<string, Form>> = { "=": "===", "<>": "!==", and: "&&", or: "||" };

function whole(text: string): Code {
  return { text, form: "whole" };
}

/** The expression, in brackets unless it binds at least this tightly. */
function operand(writer: Writer, expression: Expression, binds: number): string {
  const { text, form } = codeOf(writer, expression);
  const marked = markSpan(writer, expression.span, text);
  const isWidened = writer.widened.has(expression) && !writer.asFormula;
  const code = BINDS[form] < (isWidened ? BINDS.prefix : binds) ? `(${marked})` : marked;
  return isWidened ? `(${code} as ${typeName(writer, typeOf(expression))})` : code;
}

function binary(writer: Writer, left: Expression, form: Form, right: Expression): Code {
  const first = operand(writer, left, form === "**" ? BINDS.whole : BINDS[form]);
  return { text: `${first} ${form} ${operand(writer, right, BINDS[form] + 1)}`, form };
}

function call(writer: Writer, callee: string, args: Expression[], waits?: boolean): Code {
  return awaited(`${callee}(${writeList(writer, args)})`, waits);
}

function awaited(text: string, waits: boolean | undefined): Code {
  return waits ? { text: `await ${text}`, form: "prefix" } : whole(text);
}

function ownCall(
  writer: Writer,
  made: ExpressionOf<"userCall" | "routineCall">,
  waits: boolean,
): Code {
  const name = nameOf(writer, made.kind === "userCall" ? made.callee : made.routine);
  if (!writer.nested.has(made)) return call(writer, name, made.args, waits);
  const list = [name, ...made.args.map((argument) => writeExpression(writer, argument))];
  return awaited(`${runtime(writer, "nestedCall")}(${list.join(", ")})`, waits);
}

/** `concat` takes any number of strings, but tests their length only when all are evaluated. */
function helperArguments({ helper, left, right }: ExpressionOf<"arithmetic">): Expression[] {
  const isChain = helper?.result === "string" && left.kind === "arithmetic" && isHarmless(right);
  return isChain ? [...helperArguments(left), right] : [left, right];
}

function newArray(writer: Writer, { type, bounds, contents }: ExpressionOf<"newArray">): Code {
  const array = call(writer, runtime(writer, `${type}Array`), bounds);
  if (!contents) return array;
  const width = bounds.length === 2 ? (constantOf(bounds[1]) ?? 0) + 1 : 1;
  if (width < 2 || contents.length <= width || !Number.isInteger(width)) {
    return whole(`${array.text}.filled([${writeList(writer, contents)}])`);
  }
  const rows = Array.from({ length: Math.ceil(contents.length / width) }, (_, row) =>
    contents.slice(row * width, (row + 1) * width),
  );
  const table = rows.map((row) => `[${writeList(writer, row)}]`).join(", ");
  return whole(`${array.text}.filled([${table}].flat())`);
}

function codeOf(writer: Writer, expression: Expression): Code {
  switch (expression.kind) {
    case "number": {
      const text = writeNumber(writer, expression);
      return { text, form: text.startsWith("-") ? "prefix" : "whole" };
    }
    case "string":
      return whole(writeString(writer, expression.value));
    case "boolean":
      return whole(String(expression.value));
    case "variable":
      return whole(nameOf(writer, expression.variable));
    case "element":
      return call(writer, `${nameOf(writer, expression.array)}.get`, expression.subscripts);
    case "newArray":
      return newArray(writer, expression);
    case "arithmetic": {
      const { helper, left, operator, right } = expression;
      if (!helper || writer.asFormula) return binary(writer, left, operator, right);
      return call(writer, runtime(writer, helper.name), helperArguments(expression));
    }
    case "negate":
    case "not": {
      const sign = expression.kind === "not" ? "!" : "-";
      return { text: sign + operand(writer, expression.operand, BINDS.whole), form: "prefix" };
    }
    case "compare":
    case "logical":
    case "bitwise": {
      const { left, operator, right } = expression;
      return binary(writer, left, RESPELLED[operator] ?? (operator as Form), right);
    }
    case "truth":
      throw new Error("A truth value should have been folded into a conditional.");
    case "conditional": {
      const condition = operand(writer, expression.condition, BINDS["||"]);
      const then = writeExpression(writer, expression.then);
      const otherwise = writeExpression(writer, expression.otherwise);
      return { text: `${condition} ? ${then} : ${otherwise}`, form: "?" };
    }
    case "builtin": {
      const { builtin, args } = expression;
      if (builtin.meaning === "read") writer.typesRead.add(builtin.result);
      const name = runtime(writer, builtin.name);
      return builtin.constant ? whole(name) : call(writer, name, args, builtin.waits);
    }
    case "userCall":
    case "routineCall": {
      const callee = expression.kind === "userCall" ? expression.callee : expression.routine;
      return ownCall(writer, expression, writer.waiting.has(callee));
    }
  }
}

export function writeExpression(writer: Writer, expression: Expression): string {
  return operand(writer, expression, 0);
}

export function writeList(writer: Writer, expressions: Expression[]): string {
  return expressions.map((expression) => writeExpression(writer, expression)).join(", ");
}

/** As a statement, evaluated only for what it does or for the error that it raises. */
export function writeEffect(writer: Writer, expression: Expression): string {
  if (isCall(expression)) return writeExpression(writer, expression);
  return `void ${operand(writer, expression, BINDS.prefix)}`;
}

/** What follows `return`, where a call's promise can be handed on without `await`. */
export function writeResult(writer: Writer, expression: Expression): string {
  if (expression.kind !== "routineCall") return writeExpression(writer, expression);
  const { text } = ownCall(writer, expression, false);
  return markSpan(writer, expression.span, text);
}
