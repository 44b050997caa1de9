import { append } from "@ungoto/base";
import type { DataLine } from "@ungoto/lower/ir";
import type { ListingLine } from "@ungoto/syntax/listing";
import { lineComment } from "../comments/comment-text.ts";
import { withLeadingZero, writeString } from "./literal.ts";
import { indented, markOrigin, type Writer } from "./writer.ts";

/** Text that some machine might read as a number, were it not for the quotes round it. */
const NUMBER_LIKE = /^[\s\d.+\-DE!#%]*($|[,:])|^\s*&/i;

function writeItem(writer: Writer, { text, quoted, faulty }: DataLine["items"][number]): string {
  if (faulty) return `{ faulty: ${writeString(writer, text)} }`;
  const readsText = writer.typesRead.has("string");
  const readsNumbers = writer.typesRead.size > Number(readsText);
  if (quoted && readsNumbers && NUMBER_LIKE.test(text)) {
    return `{ quoted: ${writeString(writer, text)} }`;
  }
  // Read as a string, a number has its shortest spelling: `0.5` gives ".5".
  const spelling = withLeadingZero(text);
  const isNumber =
    !quoted &&
    /^-?[\d.]+$/.test(spelling) &&
    String(Number(spelling)) === spelling &&
    !(readsText && /^-?0./.test(text));
  return isNumber ? spelling : writeString(writer, text);
}

/** The DATA, by line. It is written after the code that reads it. */
export function writeData(writer: Writer): string[] {
  const lines = new Map<ListingLine, DataLine[]>();
  for (const data of writer.program.data) append(lines, data.origin.line, data);
  const rows = [...lines].flatMap(([{ number }, all]) => {
    const items = all.flatMap(({ items }) => items.map((item) => writeItem(writer, item)));
    return [
      ...all.flatMap((data) => writer.comments.before.get(data) ?? []).map(lineComment),
      markOrigin(writer, all[0].origin, `${number}: [${items.join(", ")}],`),
    ];
  });
  return rows.length === 0 ? [] : ["const data = {", ...indented(rows), "};"];
}
