import {
  canFail,
  somePart,
  typeOf,
  type ActionOf,
  type Expression,
  type SourceStatement,
} from "@ungoto/lower/ir";
import type { Statement } from "@ungoto/structure/tree";
import * as ts from "../format/code.ts";
import { writeExpression, writePrinted } from "./expression.ts";
import { writeFormulas } from "./formula.ts";
import { quoted } from "./literal.ts";
import { fitsTemplate, joinedParts, writeTemplate } from "./template.ts";
import { isAscii, partsOfString } from "./text.ts";
import { fromStatement, type Writer } from "./writer.ts";

export interface Print {
  action: ActionOf<"print">;
  origin: SourceStatement;
}

/** One call of `print` or `println`. */
interface Call {
  origin: SourceStatement;
  device?: Expression;
  items: Expression[];
  args: ts.Code[];
  /** Where the device takes all the items in one chain of calls, those that start a new link. */
  links: number[];
  /** How many lines it ends. Only a call with no items ends more than one. */
  newlines: number;
}

function touchesMachine(part: Expression): boolean {
  return part.kind === "builtin" && ["reads", "writes"].includes(part.builtin.effect);
}

/** Whether it shows if the items before this one have not been written when it is evaluated. */
function mustFollowOutput(item: Expression): boolean {
  return canFail(item) || somePart(item, touchesMachine);
}

/** With a comma and a blank after each. */
function widthOf(args: ts.Code[]): number {
  return args.reduce((width, { plain }) => width + plain.length + 2, 0);
}

/** Literals are joined where they stand together, and parted where they need several spellings. */
function regrouped(writer: Writer, items: Expression[], room: number): Expression[] {
  const joined: Expression[] = [];
  for (const item of items) {
    const last = joined.at(-1);
    const value = last?.kind === "string" && item.kind === "string" && last.value + item.value;
    if (value !== false && quoted(value).length + 2 <= room)
      joined.splice(-1, 1, { kind: "string", value, span: last?.span });
    else joined.push(item);
  }
  return joined.flatMap((item) =>
    item.kind === "string" && !item.word
      ? partsOfString(writer, item.value).map((value) => ({ ...item, value }))
      : item,
  );
}

function splitIntoCalls(writer: Writer, prints: Print[]): Call[] {
  const room = ts.WIDTH - 2 * writer.depth - "println();".length + ", ".length;
  const calls: Call[] = [];
  for (const { action, origin } of prints) {
    const { device, together, newline } = action;
    const isDirect = !device && !together;
    const joins = isDirect && !writer.draft.program.machine.keepsItemsWhole;
    const items = joins ? regrouped(writer, action.items, room) : action.items;
    const args = items.map((item) => (isDirect ? writePrinted : writeExpression)(writer, item));
    const last = calls.at(-1);
    const isPlain = last !== undefined && !last.device && !device;
    if (isPlain && items.length === 0 && (last.newlines === 0 || last.items.length === 0)) {
      last.newlines += Number(newline);
      continue;
    }
    // Printing a number can overflow in native mode, and the error must name the right line.
    const canJoin =
      isPlain &&
      last.newlines === 0 &&
      widthOf(last.args) + widthOf(args) <= room &&
      (last.origin.line === origin.line ||
        writer.draft.program.machine.numbers === "exact" ||
        writer.draft.program.machine.isModern ||
        items.every((item) => typeOf(item) !== "number"));
    const open = (): Call => {
      calls.push({ origin, device, items: [], args: [], links: [], newlines: 0 });
      return calls[calls.length - 1];
    };
    let current = canJoin ? last : open();
    items.forEach((item, index) => {
      const breaks = (): boolean =>
        widthOf(current.args) + widthOf([args[index]]) > room || mustFollowOutput(item);
      if (!together && current.items.length > 0 && breaks()) current = open();
      if (together && index > 0 && mustFollowOutput(item)) current.links.push(index);
      const before = joins && index === 0 ? current.items.at(-1) : undefined;
      if (
        before?.kind === "string" &&
        item.kind === "string" &&
        isAscii(before.value + item.value)
      ) {
        const whole = { ...before, value: before.value + item.value };
        current.items.splice(-1, 1, whole);
        current.args.splice(-1, 1, writePrinted(writer, whole));
        return;
      }
      current.items.push(item);
      current.args.push(args[index]);
    });
    current.newlines = Number(newline);
  }
  return calls.filter(({ items, newlines, device }) => items.length > 0 || newlines > 0 || device);
}

/** In modern code, each run of strings among the items is one template literal if it can be. */
function writeItems(writer: Writer, items: Expression[]): ts.Code[] {
  const write = (item: Expression): ts.Code => writeExpression(writer, item);
  const runs: Expression[][] = [];
  items.forEach((item, at) => {
    if (at > 0 && fitsTemplate(item) && fitsTemplate(items[at - 1])) runs.at(-1)?.push(item);
    else runs.push([item]);
  });
  return runs.flatMap(
    (run) =>
      writeTemplate(run.flatMap(joinedParts), write) ??
      run.map((item) => writePrinted(writer, item)),
  );
}

function joinsStrings({ draft }: Writer): boolean {
  const { isModern = false, keepsItemsWhole } = draft.program.machine;
  return isModern && !keepsItemsWhole;
}

function writeCall(writer: Writer, { device, items, args, links, newlines }: Call): ts.Code {
  if (newlines > 1) return writer.call("newLines", [ts.numeral(String(newlines))]);
  const name = newlines === 1 ? "println" : "print";
  if (!device) return writer.call(name, joinsStrings(writer) ? writeItems(writer, items) : args);
  const calls = [0, ...links].map((from, at) =>
    ts.call(at < links.length ? "put" : name, args.slice(from, links[at])),
  );
  const subject = writeExpression(writer, device);
  subject.plain = `(${subject.plain})`;
  return ts.chain(subject, calls);
}

/** The prompt of an INPUT that has no words of its own, if that is what the statements start with. */
function bareMarkOf(following: Statement[]): string | undefined {
  const first = following.find((one) => !isBlankDeclaration(one));
  const prompt = first?.kind === "act" && first.action.kind === "input" && first.action.prompt;
  return prompt && prompt.kind === "string" && /^\? ?$/.test(prompt.value)
    ? prompt.value
    : undefined;
}

function isBlankDeclaration(statement: Statement): boolean {
  if (statement.kind !== "act") return statement.kind === "declare";
  const { action, declares } = statement;
  return !!declares && action.kind === "assign" && ["number", "string"].includes(action.value.kind);
}

function writeQuestion(writer: Writer, { items, origin }: Call, mark: string): ts.Code {
  const last = items[items.length - 1];
  const whole: Expression[] =
    last.kind === "string"
      ? items.with(-1, { ...last, value: last.value + mark })
      : [...items, { kind: "string", value: mark }];
  if (!joinsStrings(writer)) {
    const args = whole.map((item) => writePrinted(writer, item));
    return fromStatement(writer.call("once", args), origin);
  }
  // Modern code asks the whole question again after a refused answer, if that is all text.
  const args = writeItems(writer, whole);
  const isText = whole.every((item) => typeOf(item) === "string");
  const joined = (left: ts.Code, right: ts.Code): ts.Code => ts.binary(left, "+", right);
  return fromStatement(isText ? args.reduce(joined) : writer.call("once", args), origin);
}

/**
 * A run of PRINT statements, as calls that each fit in a row where they can. If an INPUT is the
 * first of those `following`, an unfinished line is left to be its prompt.
 */
export function writePrints(writer: Writer, prints: Print[], following: Statement[]): void {
  const calls = splitIntoCalls(writer, prints);
  const mark = bareMarkOf(following);
  for (const one of calls) {
    writeFormulas(writer, one.items);
    const asks = one === calls.at(-1) && one.newlines === 0 && !one.device && mark;
    if (asks) writer.question = writeQuestion(writer, one, mark);
    else writer.addStatement(writeCall(writer, one), one.origin);
  }
}
