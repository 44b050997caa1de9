import { append } from "@ungoto/base";
import type { DataLine } from "@ungoto/lower/ir";
import type { ListingLine } from "@ungoto/syntax";
import * as ts from "../format/code.ts";
import { withLeadingZero } from "./literal.ts";
import { writeString } from "./text.ts";
import type { Writer } from "./writer.ts";

/** Text that some machine might read as a number, were it not for the quotes round it. */
const NUMBER_LIKE = /^[\s\d.+\-DE!#%]*($|[,:])|^\s*&/i;

function writeItem(writer: Writer, { text, quoted, faulty }: DataLine["items"][number]): ts.Code {
  const tagged = (tag: string): ts.Code =>
    ts.object([ts.assignment(tag, ":", writeString(writer, text))]);
  if (faulty) return tagged("faulty");
  const readsText = writer.typesRead.has("string");
  const readsNumbers = writer.typesRead.size > Number(readsText);
  if (quoted && readsNumbers && NUMBER_LIKE.test(text)) return tagged("quoted");
  // Read as a string, a number has its shortest spelling: `0.5` gives ".5".
  const spelling = withLeadingZero(text);
  const isNumber =
    !quoted &&
    /^-?[\d.]+$/.test(spelling) &&
    String(Number(spelling)) === spelling &&
    !(readsText && /^-?0./.test(text));
  return isNumber ? ts.numeral(spelling) : writeString(writer, text);
}

/** The DATA, by line. It is written after the code that reads it. */
export function writeData(writer: Writer): void {
  const lines = new Map<ListingLine, DataLine[]>();
  for (const data of writer.draft.program.data) append(lines, data.origin.line, data);
  if (lines.size === 0) return;
  writer.open("const data = {");
  for (const [{ number }, all] of lines) {
    const items = all.flatMap(({ items }) => items.map((item) => writeItem(writer, item)));
    for (const data of all) writer.addComments(writer.draft.comments.before.get(data));
    writer.add(ts.sequence(`${number}: `, ts.array(items), ","), all[0].origin);
  }
  writer.close("};");
}
