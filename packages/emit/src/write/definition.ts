import type {
  Action,
  ActionOf,
  Definition,
  SourceStatement,
  UserFunction,
  Variable,
} from "@ungoto/lower/ir";
import { arrow, assignment, call, returning, sequence, word, type Code } from "../format/code.ts";
import { capitalised } from "../names/variable-name.ts";
import { namedIn } from "../tree/walk.ts";
import { writeExpression } from "./expression.ts";
import { writeFormulas } from "./formula.ts";
import { annotated, resultType, typeName } from "./types.ts";
import {
  addRow,
  addStatement,
  fromStatement,
  nameOf,
  runtime,
  spareName,
  type Writer,
} from "./writer.ts";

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

function resultOf(writer: Writer, callee: UserFunction): string {
  return resultType(typeName(writer, callee.result), writer.waiting.has(callee));
}

/** The parameters up to the last that the body reads. */
function neededParameters(writer: Writer, { parameters, body }: Definition): Variable[] {
  const read = namedIn([body]);
  const last = parameters.findLastIndex((one) => read.includes(one) || isBorrowed(writer, one));
  return parameters.slice(0, last + 1);
}

function writeValue(writer: Writer, { body, origin }: Definition): Code {
  const value = fromStatement(writeExpression(writer, body), origin);
  value.isDefinition = true;
  return value;
}

/** What stands between the braces. Only a definition that is run has an `origin`. */
function writeBody(writer: Writer, definition: Definition, origin?: SourceStatement): void {
  const borrowed = definition.parameters.filter((parameter) => isBorrowed(writer, parameter));
  const result = spareName(writer, "result");
  const saved = (parameter: Variable): string => prefixedName(writer, "saved", parameter);
  const assign = (target: string, value: Code): void =>
    addStatement(writer, assignment(target, "=", value), origin);

  for (const one of borrowed) assign(`const ${saved(one)}`, word(nameOf(writer, one)));
  for (const one of borrowed) assign(nameOf(writer, one), word(parameterName(writer, one)));
  writeFormulas(writer, [definition.body]);
  const value = writeValue(writer, definition);
  if (borrowed.length === 0) return addRow(writer, returning(value));
  assign(`const ${result}`, value);
  for (const one of borrowed) assign(nameOf(writer, one), word(saved(one)));
  addStatement(writer, `return ${result}`, origin);
}

/** A DEF FN that is in force at every call, as a plain function. */
export function writeFixed(writer: Writer, callee: UserFunction, definition: Definition): void {
  const { parameters } = definition;
  const typed = parameters.map((one) =>
    word(`${parameterName(writer, one)}: ${typeName(writer, one.type)}`),
  );
  const name = `${writer.waiting.has(callee) ? "async " : ""}function ${nameOf(writer, callee)}`;
  addRow(writer, sequence(call(name, typed), ": ", resultOf(writer, callee), " {"));
  writer.depth++;
  for (const unread of parameters.slice(neededParameters(writer, definition).length)) {
    addStatement(writer, `void ${parameterName(writer, unread)}`);
  }
  writeBody(writer, definition);
  writer.depth--;
  addRow(writer, word("}"));
}

/** A DEF FN that takes effect when it is run. */
export function writeDefine(
  writer: Writer,
  { callee, definition }: ActionOf<"define">,
  origin: SourceStatement,
): void {
  const parameters = neededParameters(writer, definition);
  const names = parameters.map((parameter) => parameterName(writer, parameter));
  const defineAs = (body: Code): Code =>
    assignment(nameOf(writer, callee), "=", arrow(names, body, writer.waiting.has(callee)));
  if (!parameters.some((parameter) => isBorrowed(writer, parameter))) {
    writeFormulas(writer, [definition.body]);
    return addStatement(writer, defineAs(writeValue(writer, definition)), origin);
  }
  addRow(writer, fromStatement(defineAs(word("{")), origin));
  writer.depth++;
  writeBody(writer, definition, origin);
  writer.depth--;
  addRow(writer, word("};"));
}

/** The variable that holds whichever definition ran last, given the actions that define or forget one. */
export function declareFunction(writer: Writer, callee: UserFunction, own: Action[]): Code {
  const definition = own.find((action) => action.kind === "define")?.definition;
  const parameters = definition?.parameters.map((parameter) => annotated(writer, parameter));
  const head = `${own.length > 0 ? "let" : "const"} ${nameOf(writer, callee)}: `;
  const list = (parameters ?? ["...args: unknown[]"]).map(word);
  const declared = sequence(call(head, list), " => ", resultOf(writer, callee));
  return assignment(declared, "=", word(runtime(writer, "undefinedFunction")));
}
