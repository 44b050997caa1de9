import type { ActionOf } from "@ungoto/flow/action";
import { typeOf, type Target } from "@ungoto/flow/expression";
import { capitalised } from "../names/variable-name.ts";
import { writeCell, writeSet } from "./assignment.ts";
import { writeExpression } from "./expression.ts";
import { isStoredByCallback } from "./input-form.ts";
import { declareBare } from "./types.ts";
import { nameOf, runtime, spareName, type Writer } from "./writer.ts";

type Input = ActionOf<"input">;
type Field = Input["fields"][number];
type Declares = "let" | "const" | undefined;

function blankFor(target: Target): string {
  return typeOf(target) === "string" ? '""' : "0";
}

/** What an empty answer leaves in the target, if that is more than a blank. */
function oldValue(writer: Writer, input: Input, target: Target, declares: Declares): string[] {
  const isNew = (declares && target.kind === "variable") || writer.discarded.has(target);
  return input.keepsOld && !isNew ? [writeExpression(writer, target)] : [];
}

/** Stores an answer in the field's target. */
function writeStore(writer: Writer, { target, convert }: Field, answer: string): string {
  const value = convert ? `${runtime(writer, convert.name)}(${answer})` : answer;
  if (writer.discarded.has(target)) return value;
  if (target.kind === "element") return writeSet(writer, target, value);
  return `${nameOf(writer, target.variable)} = ${value}`;
}

function writeSingle(writer: Writer, input: Input, declares: Declares): string[] {
  const [field] = input.fields;
  const { target } = field;
  const ask = runtime(writer, `input${capitalised(typeOf(target))}`);
  const args = [
    writeExpression(writer, input.prompt),
    ...oldValue(writer, input, target, declares),
  ];
  const store = writeStore(writer, field, `await ${ask}(${args.join(", ")})`);
  const isDeclared = declares && target.kind === "variable" && !writer.discarded.has(target);
  return [isDeclared ? `${declares} ${store};` : `${store};`];
}

/** Declarations for the variables of an INPUT that cannot declare them itself. */
function declareApart(writer: Writer, { fields }: Input, declares: Declares): string[] {
  const declarations = fields.flatMap(({ target }) => {
    if (!declares || target.kind !== "variable" || writer.discarded.has(target)) return [];
    const { variable } = target;
    if (variable.type === "double") return [declareBare(writer, variable, true)];
    return [`let ${nameOf(writer, variable)} = ${blankFor(target)};`];
  });
  return [...new Set(declarations)];
}

function writeSeveral(writer: Writer, input: Input, declares: Declares): string[] {
  const targets = input.fields.map(({ target }) => target);
  const olds = targets.map((one) => oldValue(writer, input, one, declares)[0] ?? blankFor(one));
  const args = [writeExpression(writer, input.prompt), ...olds];
  const answers = `await ${runtime(writer, "input")}(${args.join(", ")})`;
  const places = targets.map((target) => {
    if (writer.discarded.has(target)) return "";
    return target.kind === "element" ? writeCell(writer, target) : nameOf(writer, target.variable);
  });
  if (places.every((place) => place === "")) return [`${answers};`];

  const store = `[${places.join(", ").replace(/[, ]+$/, "")}] = ${answers};`;
  if (declares && targets.every(({ kind }) => kind === "variable")) return [`${declares} ${store}`];
  return [...declareApart(writer, input, declares), store];
}

function writeCallbacks(writer: Writer, input: Input, declares: Declares): string[] {
  const value = spareName(writer, "value");
  const stores = input.fields.map((field) => {
    const type = field.convert ? "number" : typeOf(field.target);
    const isIgnored = writer.discarded.has(field.target) && !field.convert;
    const store = isIgnored ? "() => {}" : `(${value}) => ${writeStore(writer, field, value)}`;
    return `${runtime(writer, `as${capitalised(type)}`)}(${store})`;
  });
  const args = [writeExpression(writer, input.prompt), ...stores];
  const call = `await ${runtime(writer, "inputInto")}(${args.join(", ")});`;
  return [...declareApart(writer, input, declares), call];
}

export function writeInput(writer: Writer, input: Input, declares: Declares): string[] {
  if (isStoredByCallback(input)) return writeCallbacks(writer, input, declares);
  return (input.fields.length === 1 ? writeSingle : writeSeveral)(writer, input, declares);
}
