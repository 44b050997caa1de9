import { isStoredByCallback } from "@ungoto/flow";
import { isSame, typeOf, type ActionOf, type Target } from "@ungoto/lower/ir";
import * as ts from "../format/code.ts";
import { capitalised } from "@ungoto/names";
import { writeCell, writeSet } from "./assignment.ts";
import { writeExpression } from "./expression.ts";
import type { Writer } from "./writer.ts";

type Input = ActionOf<"input">;
type Field = Input["fields"][number];
type Declares = "let" | "const" | undefined;

function blankFor(target: Target): ts.Code {
  return typeOf(target) === "string" ? ts.stringLiteral('""') : ts.numeral("0");
}

/** What an empty answer leaves in the target, if that is more than a blank. */
function oldValue(writer: Writer, input: Input, field: Field, declares: Declares): ts.Code[] {
  const { target, old } = field;
  if (old) return declares && isSame(old, target) ? [] : [writeExpression(writer, old)];
  const isKept = input.keepsOld && !declares && !writer.draft.discarded.has(target);
  return isKept || writer.draft.primed.has(target) ? [writeExpression(writer, target)] : [];
}

function ask(writer: Writer, name: string, { prompt }: Input, args: ts.Code[]): ts.Code {
  const question = writer.question ?? writeExpression(writer, prompt);
  writer.question = undefined;
  return ts.awaited(writer.call(name, [question, ...args]), true);
}

/** Stores an answer in the field's target. */
function writeStore(
  writer: Writer,
  { target, convert }: Field,
  answer: ts.Code,
  declares?: Declares,
): ts.Code {
  const value = convert && !convert.answers ? writer.call(convert.name, [answer]) : answer;
  if (writer.draft.discarded.has(target)) return value;
  if (target.kind === "element") return writeSet(writer, target, value);
  const name = writer.nameOf(target.variable);
  return ts.assignment(declares ? `${declares} ${name}` : name, "=", value);
}

function writeSingle(writer: Writer, input: Input, declares: Declares): ts.Code {
  const [field] = input.fields;
  const { target } = field;
  const name = `input${capitalised(field.convert?.answers ?? typeOf(target))}`;
  const answer = ask(writer, name, input, oldValue(writer, input, field, declares));
  return writeStore(writer, field, answer, declares);
}

function writeSeveral(writer: Writer, input: Input, declares: Declares): ts.Code {
  const targets = input.fields.map(({ target }) => target);
  const olds = input.fields.map(
    (one) => oldValue(writer, input, one, declares)[0] ?? blankFor(one.target),
  );
  const answers = ask(writer, "input", input, olds);
  const last = targets.findLastIndex((target) => !writer.draft.discarded.has(target));
  if (last < 0) return answers;

  const places = targets.slice(0, last + 1).map((target) => {
    if (target.kind === "element") return writeCell(writer, target);
    return ts.word(writer.draft.discarded.has(target) ? "" : writer.nameOf(target.variable));
  });
  return ts.assignment(ts.sequence(declares ? `${declares} ` : "", ts.array(places)), "=", answers);
}

function writeCallbacks(writer: Writer, input: Input): ts.Code {
  const value = writer.spareName("value");
  const stores = input.fields.map((field) => {
    const type = field.convert ? (field.convert.answers ?? "number") : typeOf(field.target);
    const isIgnored =
      writer.draft.discarded.has(field.target) && (!field.convert || field.convert.answers);
    const store = isIgnored
      ? ts.arrow([], ts.word("{}"))
      : ts.arrow([value], writeStore(writer, field, ts.word(value)));
    return writer.call(`as${capitalised(type)}`, [store]);
  });
  return ask(writer, "inputInto", input, stores);
}

export function writeInput(writer: Writer, input: Input, declares: Declares): ts.Code {
  if (isStoredByCallback(input)) return writeCallbacks(writer, input);
  return (input.fields.length === 1 ? writeSingle : writeSeveral)(writer, input, declares);
}
