import { typeOf, type ActionOf, type Target } from "@ungoto/lower/ir";
import { capitalised } from "../names/variable-name.ts";
import { writeCell, writeSet } from "./assignment.ts";
import { writeExpression } from "./expression.ts";
import { isStoredByCallback } from "./input-form.ts";
import { nameOf, runtime, spareName, type Writer } from "./writer.ts";

type Input = ActionOf<"input">;
type Field = Input["fields"][number];
type Declares = "let" | "const" | undefined;

function blankFor(target: Target): string {
  return typeOf(target) === "string" ? '""' : "0";
}

/** What an empty answer leaves in the target, if that is more than a blank. */
function oldValue(writer: Writer, input: Input, target: Target, declares: Declares): string[] {
  const isKept = input.keepsOld && !declares && !writer.discarded.has(target);
  return isKept || writer.primed.has(target) ? [writeExpression(writer, target)] : [];
}

/** Stores an answer in the field's target. */
function writeStore(writer: Writer, { target, convert }: Field, answer: string): string {
  const value =
    convert && !convert.answers ? `${runtime(writer, convert.name)}(${answer})` : answer;
  if (writer.discarded.has(target)) return value;
  if (target.kind === "element") return writeSet(writer, target, value);
  return `${nameOf(writer, target.variable)} = ${value}`;
}

function writeSingle(writer: Writer, input: Input, declares: Declares): string[] {
  const [field] = input.fields;
  const { target } = field;
  const ask = runtime(writer, `input${capitalised(field.convert?.answers ?? typeOf(target))}`);
  const args = [
    writeExpression(writer, input.prompt),
    ...oldValue(writer, input, target, declares),
  ];
  const store = writeStore(writer, field, `await ${ask}(${args.join(", ")})`);
  return [declares ? `${declares} ${store};` : `${store};`];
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
  return [declares ? `${declares} ${store}` : store];
}

function writeCallbacks(writer: Writer, input: Input): string[] {
  const value = spareName(writer, "value");
  const stores = input.fields.map((field) => {
    const type = field.convert ? (field.convert.answers ?? "number") : typeOf(field.target);
    const isIgnored =
      writer.discarded.has(field.target) && (!field.convert || field.convert.answers);
    const store = isIgnored ? "() => {}" : `(${value}) => ${writeStore(writer, field, value)}`;
    return `${runtime(writer, `as${capitalised(type)}`)}(${store})`;
  });
  const args = [writeExpression(writer, input.prompt), ...stores];
  return [`await ${runtime(writer, "inputInto")}(${args.join(", ")});`];
}

export function writeInput(writer: Writer, input: Input, declares: Declares): string[] {
  if (isStoredByCallback(input)) return writeCallbacks(writer, input);
  return (input.fields.length === 1 ? writeSingle : writeSeveral)(writer, input, declares);
}
