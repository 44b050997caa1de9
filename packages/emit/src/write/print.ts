import {
  canFail,
  somePart,
  typeOf,
  type ActionOf,
  type Expression,
  type SourceStatement,
} from "@ungoto/lower/ir";
import { unmarked } from "../format/marks.ts";
import { writeExpression } from "./expression.ts";
import { writeFormulas } from "./formula.ts";
import { markOrigin, runtime, type Writer } from "./writer.ts";

export interface Print {
  action: ActionOf<"print">;
  origin: SourceStatement;
}

/** One call of `print` or `println`. */
interface Call {
  origin: SourceStatement;
  device?: Expression;
  items: Expression[];
  args: string[];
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

function fits(args: string[], room: number): boolean {
  return unmarked(`println(${args.join(", ")});`).length <= room;
}

function splitIntoCalls(writer: Writer, prints: Print[], room: number): Call[] {
  const calls: Call[] = [];
  for (const { action, origin } of prints) {
    const { items, device, together, newline } = action;
    const args = items.map((item) => writeExpression(writer, item));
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
      fits([...last.args, ...args], room) &&
      (last.origin.line === origin.line ||
        writer.program.machine.numbers === "exact" ||
        items.every((item) => typeOf(item) !== "number"));
    const open = (): Call => {
      calls.push({ origin, device, items: [], args: [], links: [], newlines: 0 });
      return calls[calls.length - 1];
    };
    let call = canJoin ? last : open();
    items.forEach((item, index) => {
      const breaks = mustFollowOutput(item) || !fits([...call.args, args[index]], room);
      if (breaks && !together && call.items.length > 0) call = open();
      if (together && index > 0 && mustFollowOutput(item)) call.links.push(index);
      call.items.push(item);
      call.args.push(args[index]);
    });
    call.newlines = Number(newline);
  }
  return calls.filter(({ items, newlines, device }) => items.length > 0 || newlines > 0 || device);
}

function writeCall(writer: Writer, { device, args, links, newlines }: Call): string {
  if (newlines > 1) return `${runtime(writer, "newLines")}(${newlines});`;
  const name = newlines === 1 ? "println" : "print";
  if (!device) return `${runtime(writer, name)}(${args.join(", ")});`;
  const chain = [0, ...links].map((from, at) => {
    return `.${at < links.length ? "put" : name}(${args.slice(from, links[at]).join(", ")})`;
  });
  return `(${writeExpression(writer, device)})${chain.join("")};`;
}

/** A run of PRINT statements, as calls that each fit in `room` columns where they can. */
export function writePrints(writer: Writer, prints: Print[], room: number): string[] {
  return splitIntoCalls(writer, prints, room).flatMap((call) => [
    ...writeFormulas(writer, call.items),
    markOrigin(writer, call.origin, writeCall(writer, call)),
  ]);
}
