import { addSegment, GenMapping, toEncodedMap } from "@jridgewell/gen-mapping";
import { writtenNumber } from "@ungoto/syntax/listing";
import { wordOffsets, type Mark } from "./marks.ts";

/** The name of a mapping to a row that has no line number. */
const UNNUMBERED = "unnumbered";

/**
 * Maps formatted code to the listing, given the mark of each of its words. A mapping's name is its
 * BASIC line number.
 */
export function makeSourceMap(code: string, marks: (Mark | undefined)[]): string {
  const offsets = wordOffsets(code);
  if (offsets.length !== marks.length) throw new Error("Formatting changed the words of the code.");

  const map = new GenMapping();
  let [row, rowStart, rowEnd] = [0, 0, code.indexOf("\n")];
  let current: Mark | undefined;
  offsets.forEach((offset, index) => {
    while (offset > rowEnd) {
      [row, rowStart, rowEnd] = [row + 1, rowEnd + 1, code.indexOf("\n", rowEnd + 1)];
      current = undefined;
    }
    const mark = marks[index];
    if (!mark || mark === current) return;
    current = mark;
    const { line } = mark.span.statement;
    const place = line.locate(mark.span.start, mark.span.end);
    const source = [place.file, place.row - 1, place.column - 1] as const;
    const name = String(writtenNumber(line) ?? UNNUMBERED);
    if (mark.namesLine) addSegment(map, row, offset - rowStart, ...source, name);
    else addSegment(map, row, offset - rowStart, ...source);
  });
  return JSON.stringify(toEncodedMap(map));
}
