import { typeOf, type ActionOf, type Target } from "@ungoto/lower/ir";
import {
  array,
  arrow,
  assignment,
  awaited,
  call,
  numeral,
  sequence,
  stringLiteral,
  word,
  type Code,
} from "../format/code.ts";
import { capitalised } from "../names/variable-name.ts";
import { writeCell, writeSet } from "./assignment.ts";
import { writeExpression } from "./expression.ts";
import { isStoredByCallback } from "../prepare/input-form.ts";
import { nameOf, runtime, spareName, type Writer } from "./writer.ts";

type Input = ActionOf<"input">;
type Field = Input["fields"][number];
type Declares = "let" | "const" | undefined;

function blankFor(target: Target): Code {
  return typeOf(target) === "string" ? stringLiteral('""') : numeral("0");
}

/** What an empty answer leaves in the target, if that is more than a blank. */
function oldValue(writer: Writer, input: Input, target: Target, declares: Declares): Code[] {
  const isKept = input.keepsOld && !declares && !writer.discarded.has(target);
  return isKept || writer.primed.has(target) ? [writeExpression(writer, target)] : [];
}

function ask(writer: Writer, name: string, { prompt }: Input, args: Code[]): Code {
  return awaited(call(runtime(writer, name), [writeExpression(writer, prompt), ...args]), true);
}

/** Stores an answer in the field's target. */
function writeStore(
  writer: Writer,
  { target, convert }: Field,
  answer: Code,
  declares?: Declares,
): Code {
  const value =
    convert && !convert.answers ? call(runtime(writer, convert.name), [answer]) : answer;
  if (writer.discarded.has(target)) return value;
  if (target.kind === "element") return writeSet(writer, target, value);
  const name = nameOf(writer, target.variable);
  return assignment(declares ? `${declares} ${name}` : name, "=", value);
}

function writeSingle(writer: Writer, input: Input, declares: Declares): Code {
  const [field] = input.fields;
  const { target } = field;
  const name = `input${capitalised(field.convert?.answers ?? typeOf(target))}`;
  const answer = ask(writer, name, input, oldValue(writer, input, target, declares));
  return writeStore(writer, field, answer, declares);
}

function writeSeveral(writer: Writer, input: Input, declares: Declares): Code {
  const targets = input.fields.map(({ target }) => target);
  const olds = targets.map((one) => oldValue(writer, input, one, declares)[0] ?? blankFor(one));
  const answers = ask(writer, "input", input, olds);
  const last = targets.findLastIndex((target) => !writer.discarded.has(target));
  if (last < 0) return answers;

  const places = targets.slice(0, last + 1).map((target) => {
    if (target.kind === "element") return writeCell(writer, target);
    return word(writer.discarded.has(target) ? "" : nameOf(writer, target.variable));
  });
  return assignment(sequence(declares ? `${declares} ` : "", array(places)), "=", answers);
}

function writeCallbacks(writer: Writer, input: Input): Code {
  const value = spareName(writer, "value");
  const stores = input.fields.map((field) => {
    const type = field.convert ? (field.convert.answers ?? "number") : typeOf(field.target);
    const isIgnored =
      writer.discarded.has(field.target) && (!field.convert || field.convert.answers);
    const store = isIgnored
      ? arrow([], word("{}"))
      : arrow([value], writeStore(writer, field, word(value)));
    return call(runtime(writer, `as${capitalised(type)}`), [store]);
  });
  return ask(writer, "inputInto", input, stores);
}

export function writeInput(writer: Writer, input: Input, declares: Declares): Code {
  if (isStoredByCallback(input)) return writeCallbacks(writer, input);
  return (input.fields.length === 1 ? writeSingle : writeSeveral)(writer, input, declares);
}
