import {
  namedIn,
  type Action,
  type ActionOf,
  type Definition,
  type SourceStatement,
  type UserFunction,
  type Variable,
} from "@ungoto/lower/ir";
import { docComment } from "../comments/comment-text.ts";
import * as ts from "../format/code.ts";
import { capitalised } from "@ungoto/names";
import { writeExpression } from "./expression.ts";
import { writeFormulas } from "./formula.ts";
import { fromStatement, type Writer } from "./writer.ts";

/** Whether the parameter is the listing's own variable, which other functions can see. */
function isBorrowed(writer: Writer, parameter: Variable): boolean {
  return parameter.role === "listing" && writer.draft.used.has(parameter);
}

function prefixedName(writer: Writer, prefix: string, parameter: Variable): string {
  return writer.spareName(prefix + capitalised(writer.nameOf(parameter)));
}

function parameterName(writer: Writer, parameter: Variable): string {
  const isListed = parameter.role === "listing";
  return isListed ? prefixedName(writer, "given", parameter) : writer.nameOf(parameter);
}

/** The parameters up to the last that the body reads. */
function neededParameters(writer: Writer, { parameters, body }: Definition): Variable[] {
  const read = namedIn([body]);
  const last = parameters.findLastIndex((one) => read.includes(one) || isBorrowed(writer, one));
  return parameters.slice(0, last + 1);
}

function writeValue(writer: Writer, { body, origin }: Definition): ts.Code {
  const value = fromStatement(writeExpression(writer, body), origin);
  value.isDefinition = true;
  return value;
}

/** What stands between the braces. Only a definition that is run has an `origin`. */
function writeBody(writer: Writer, definition: Definition, origin?: SourceStatement): void {
  const borrowed = definition.parameters.filter((parameter) => isBorrowed(writer, parameter));
  const result = writer.spareName("result");
  const saved = (parameter: Variable): string => prefixedName(writer, "saved", parameter);
  const assign = (target: string, value: ts.Code): void =>
    writer.addStatement(ts.assignment(target, "=", value), origin);

  for (const one of borrowed) assign(`const ${saved(one)}`, ts.word(writer.nameOf(one)));
  for (const one of borrowed) assign(writer.nameOf(one), ts.word(parameterName(writer, one)));
  writeFormulas(writer, [definition.body]);
  const value = writeValue(writer, definition);
  if (borrowed.length === 0) return writer.add(ts.returning(value));
  assign(`const ${result}`, value);
  for (const one of borrowed) assign(writer.nameOf(one), ts.word(saved(one)));
  writer.addStatement(`return ${result}`, origin);
}

/** A DEF FN that is in force at every call, as a plain function. */
export function writeFixed(writer: Writer, callee: UserFunction, definition: Definition): void {
  const { parameters, origin } = definition;
  const names = parameters.map((parameter) => parameterName(writer, parameter));
  writer.addComments(writer.draft.comments.before.get(definition));
  writer.addText(docComment([`Line ${origin.line.number}.`])[0]);
  writer.openFunction(
    callee,
    parameters.map((one, at) => writer.annotated(one, names[at])),
  );
  for (const unread of names.slice(neededParameters(writer, definition).length))
    writer.add(`void ${unread};`);
  writeBody(writer, definition);
  writer.close();
}

/** A DEF FN that takes effect when it is run. */
export function writeDefine(
  writer: Writer,
  { callee, definition }: ActionOf<"define">,
  origin: SourceStatement,
): void {
  const parameters = neededParameters(writer, definition);
  const names = parameters.map((parameter) => parameterName(writer, parameter));
  const defineAs = (body: ts.Code): ts.Code =>
    ts.assignment(
      writer.nameOf(callee),
      "=",
      ts.arrow(names, body, writer.draft.waiting.has(callee)),
    );
  if (!parameters.some((parameter) => isBorrowed(writer, parameter))) {
    writeFormulas(writer, [definition.body]);
    return writer.addStatement(defineAs(writeValue(writer, definition)), origin);
  }
  writer.open(defineAs(ts.word("{")), origin);
  writeBody(writer, definition, origin);
  writer.close("};");
}

/** The variable that holds whichever definition ran last, given the actions that define or forget one. */
export function declareFunction(writer: Writer, callee: UserFunction, own: Action[]): ts.Code {
  const definition = own.find((action) => action.kind === "define")?.definition;
  const parameters = definition?.parameters.map((parameter) => writer.annotated(parameter));
  const head = `${own.length > 0 ? "let" : "const"} ${writer.nameOf(callee)}: `;
  const list = (parameters ?? ["...args: unknown[]"]).map(ts.word);
  const declared = ts.sequence(ts.call(head, list), " => ", writer.resultOf(callee));
  return ts.assignment(declared, "=", ts.word(writer.runtime("undefinedFunction")));
}
