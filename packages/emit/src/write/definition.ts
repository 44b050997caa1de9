import type { Action, Definition, UserFunction, Variable } from "@ungoto/lower/ir";
import { capitalised } from "../names/variable-name.ts";
import { namedIn } from "../tree/walk.ts";
import { writeExpression } from "./expression.ts";
import { writeFormulas } from "./formula.ts";
import { annotated, resultType, typeName } from "./types.ts";
import { indented, markOrigin, nameOf, runtime, spareName, type Writer } from "./writer.ts";

/** Whether the parameter is the listing's own variable, which other functions can see. */
function isBorrowed(writer: Writer, parameter: Variable): boolean {
  return parameter.role === "listing" && writer.used.has(parameter);
}

function prefixedName(writer: Writer, prefix: string, parameter: Variable): string {
  return spareName(writer, prefix + capitalised(nameOf(writer, parameter)));
}

function parameterName(writer: Writer, parameter: Variable): string {
  const isListed = parameter.role === "listing";
  return isListed ? prefixedName(writer, "given", parameter) : nameOf(writer, parameter);
}

function signature(writer: Writer, parameters: Variable[]): string {
  const typed = parameters.map(
    (parameter) => `${parameterName(writer, parameter)}: ${typeName(writer, parameter.type)}`,
  );
  return `(${typed.join(", ")})`;
}

function resultOf(writer: Writer, callee: UserFunction): string {
  return resultType(typeName(writer, callee.result), writer.waiting.has(callee));
}

/** The parameters up to the last that the body reads. */
function neededParameters(writer: Writer, { parameters, body }: Definition): Variable[] {
  const read = namedIn([body]);
  const last = parameters.findLastIndex((one) => read.includes(one) || isBorrowed(writer, one));
  return parameters.slice(0, last + 1);
}

function writeValue(writer: Writer, { body, origin }: Definition): string {
  const inside = { ...writer, inDefinition: true };
  return markOrigin(inside, origin, writeExpression(inside, body));
}

function writeBody(writer: Writer, definition: Definition): string[] {
  const borrowed = definition.parameters.filter((parameter) => isBorrowed(writer, parameter));
  const formulas = writeFormulas(writer, [definition.body]);
  const value = writeValue(writer, definition);
  if (borrowed.length === 0) return [...formulas, `return ${value};`];

  const result = spareName(writer, "result");
  const saved = (parameter: Variable): string => prefixedName(writer, "saved", parameter);
  return [
    ...borrowed.map((one) => `const ${saved(one)} = ${nameOf(writer, one)};`),
    ...borrowed.map((one) => `${nameOf(writer, one)} = ${parameterName(writer, one)};`),
    ...formulas,
    `const ${result} = ${value};`,
    ...borrowed.map((one) => `${nameOf(writer, one)} = ${saved(one)};`),
    `return ${result};`,
  ];
}

/** A DEF FN that is in force at every call, as a plain function. */
export function writeFixed(writer: Writer, callee: UserFunction, definition: Definition): string[] {
  const { parameters } = definition;
  const unread = parameters.slice(neededParameters(writer, definition).length);
  const head = `function ${nameOf(writer, callee)}${signature(writer, parameters)}`;
  return [
    `${writer.waiting.has(callee) ? "async " : ""}${head}: ${resultOf(writer, callee)} {`,
    ...indented(unread.map((parameter) => `void ${parameterName(writer, parameter)};`)),
    ...indented(writeBody(writer, definition)),
    "}",
  ];
}

/** A DEF FN that takes effect when it is run. */
export function writeDefine(
  writer: Writer,
  callee: UserFunction,
  definition: Definition,
): string[] {
  const parameters = neededParameters(writer, definition);
  const list = parameters.map((parameter) => parameterName(writer, parameter)).join(", ");
  const prefix = writer.waiting.has(callee) ? "async " : "";
  const head = `${nameOf(writer, callee)} = ${prefix}(${list}) =>`;
  if (parameters.some((parameter) => isBorrowed(writer, parameter))) {
    return [`${head} {`, ...indented(writeBody(writer, definition)), "};"];
  }
  return [
    ...writeFormulas(writer, [definition.body]),
    `${head} ${writeValue(writer, definition)};`,
  ];
}

/** The variable that holds whichever definition ran last. */
export function declareFunction(writer: Writer, callee: UserFunction, actions: Action[]): string {
  const own = actions.filter((action) => "callee" in action && action.callee === callee);
  const definition = own.find((action) => action.kind === "define")?.definition;
  const parameters = definition?.parameters.map((parameter) => annotated(writer, parameter));
  const type = `(${parameters?.join(", ") ?? "...args: unknown[]"}) => ${resultOf(writer, callee)}`;
  const first = runtime(writer, "undefinedFunction");
  return `${own.length > 0 ? "let" : "const"} ${nameOf(writer, callee)}: ${type} = ${first};`;
}
