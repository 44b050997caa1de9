import {
  constantOf,
  isHarmless,
  operandsOf,
  typeOf,
  type Expression,
  type ExpressionOf,
} from "@ungoto/lower/ir";
import {
  array,
  awaited,
  binary,
  call,
  cast,
  chain,
  conditional,
  prefixed,
  word,
  type Code,
  type Operator,
} from "../format/code.ts";
import { isCall } from "../typing/circular-inference.ts";
import { writeNumber, writeString } from "./literal.ts";
import { typeName } from "./types.ts";
import { marked, nameOf, runtime, type Writer } from "./writer.ts";

const RESPELLED: Partial<Record<string, Operator>> = {
  "=": "===",
  "<>": "!==",
  and: "&&",
  or: "||",
};

function ownCall(writer: Writer, made: ExpressionOf<"userCall" | "routineCall">): Code {
  const name = nameOf(writer, made.kind === "userCall" ? made.callee : made.routine);
  const args = writeList(writer, made.args);
  return writer.nested.has(made)
    ? call(runtime(writer, "nestedCall"), [word(name), ...args])
    : call(name, args);
}

/** `concat` takes any number of strings, but tests their length only when all are evaluated. */
function helperArguments({ helper, left, right }: ExpressionOf<"arithmetic">): Expression[] {
  const isChain = helper?.result === "string" && left.kind === "arithmetic" && isHarmless(right);
  return isChain ? [...helperArguments(left), right] : [left, right];
}

function newArray(writer: Writer, { type, bounds, contents }: ExpressionOf<"newArray">): Code {
  const made = call(runtime(writer, `${type}Array`), writeList(writer, bounds));
  if (!contents) return made;
  const items = writeList(writer, contents);
  const width = bounds.length === 2 ? (constantOf(bounds[1]) ?? 0) + 1 : 1;
  if (width < 2 || items.length <= width || !Number.isInteger(width)) {
    return chain(made, [call("filled", [array(items)])]);
  }
  const rows = Array.from({ length: Math.ceil(items.length / width) }, (_, row) =>
    array(items.slice(row * width, (row + 1) * width)),
  );
  return chain(made, [call("filled", [chain(array(rows), [call("flat", [])])])]);
}

function codeOf(writer: Writer, expression: Expression): Code {
  switch (expression.kind) {
    case "number":
      return writeNumber(writer, expression);
    case "string":
      return writeString(writer, expression.value);
    case "boolean":
      return word(String(expression.value));
    case "variable":
      return word(nameOf(writer, expression.variable));
    case "element":
      return call(
        `${nameOf(writer, expression.array)}.get`,
        writeList(writer, expression.subscripts),
      );
    case "newArray":
      return newArray(writer, expression);
    case "negate":
    case "not":
      return prefixed(
        expression.kind === "not" ? "!" : "-",
        writeExpression(writer, expression.operand),
      );
    case "arithmetic":
    case "compare":
    case "logical":
    case "bitwise": {
      if (expression.kind === "arithmetic" && expression.helper && !writer.asFormula) {
        const args = writeList(writer, helperArguments(expression));
        return call(runtime(writer, expression.helper.name), args);
      }
      const { left, operator, right } = expression;
      const sign = RESPELLED[operator] ?? (operator as Operator);
      return binary(writeExpression(writer, left), sign, writeExpression(writer, right));
    }
    case "truth":
      throw new Error("A truth value should have been folded into a conditional.");
    case "conditional": {
      const [test, then, otherwise] = writeList(writer, operandsOf(expression));
      return conditional(test, then, otherwise);
    }
    case "builtin": {
      const { builtin, args } = expression;
      if (builtin.meaning === "read") writer.typesRead.add(builtin.result);
      const name = runtime(writer, builtin.name);
      return builtin.constant
        ? word(name)
        : awaited(call(name, writeList(writer, args)), builtin.waits);
    }
    case "userCall":
    case "routineCall": {
      const callee = expression.kind === "userCall" ? expression.callee : expression.routine;
      return awaited(ownCall(writer, expression), writer.waiting.has(callee));
    }
  }
}

export function writeExpression(writer: Writer, expression: Expression): Code {
  const code = marked(codeOf(writer, expression), expression.span);
  const isWidened = writer.widened.has(expression) && !writer.asFormula;
  return isWidened ? cast(code, typeName(writer, typeOf(expression))) : code;
}

export function writeList(writer: Writer, expressions: Expression[]): Code[] {
  return expressions.map((expression) => writeExpression(writer, expression));
}

/** As a statement, evaluated only for what it does or for the error that it raises. */
export function writeEffect(writer: Writer, expression: Expression): Code {
  const code = writeExpression(writer, expression);
  return isCall(expression) ? code : prefixed("void ", code);
}

/** What follows `return`, where a call's promise can be handed on without `await`. */
export function writeResult(writer: Writer, expression: Expression): Code {
  if (expression.kind !== "routineCall") return writeExpression(writer, expression);
  return marked(ownCall(writer, expression), expression.span);
}
