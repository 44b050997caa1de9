import { addSegment, GenMapping, setSourceContent, toEncodedMap } from "@jridgewell/gen-mapping";
import type { Routine } from "@ungoto/lower/ir";
import { writtenNumber, type Listing } from "@ungoto/syntax";
import type { Passage } from "./passage.ts";

/** What a map says of BASIC. Its `names` cannot, since stack traces take those for functions. */
export interface BasicFields {
  /** By source and row: the BASIC line, or null if no code is mapped there or it has no number. */
  x_ungoto_lines: (number | null)[][];
  /** The row and column in the code of each mapping in a DEF FN, whose errors are the caller's. */
  x_ungoto_in_def_fn: [row: number, column: number][];
  /** Each BASIC line that repeats another, with the line whose code stands for both. */
  x_ungoto_repeats: [line: number, model: number][];
}

/** Maps to the listing the code that the passages make, with a blank row after each. */
export function makeSourceMap(passages: Passage[], listing: Listing, routines: Routine[]): string {
  const map = new GenMapping();
  const linesByFile = new Map<string, (number | null)[]>();
  const inDefFn: BasicFields["x_ungoto_in_def_fn"] = [];
  let top = 0;
  for (const { marks, rowCount } of passages) {
    for (const { row, column, span, isDefinition } of marks) {
      const { line } = span.statement;
      const place = line.locate(span.start, span.end);
      addSegment(map, top + row, column, place.file, place.row - 1, place.column - 1);
      if (isDefinition) inDefFn.push([top + row, column]);
      const lines = linesByFile.get(place.file) ?? [];
      linesByFile.set(place.file, lines);
      lines[place.row - 1] = writtenNumber(line) ?? null;
    }
    top += rowCount + 1;
  }
  const files = [...linesByFile.keys()];
  for (const file of files) setSourceContent(map, file, listing.contentOf(file));
  const fields: BasicFields = {
    x_ungoto_lines: [...linesByFile.values()],
    x_ungoto_in_def_fn: inDefFn,
    x_ungoto_repeats: routines.flatMap(({ standsFor = [] }) =>
      [...standsFor].map(([one, model]): [number, number] => [one.line.number, model.line.number]),
    ),
  };
  return JSON.stringify({ ...toEncodedMap(map), sources: files.map(asUrl), ...fields });
}

/** Half a surrogate pair has no encoding. */
function asUrl(path: string): string {
  return path
    .replace(/\p{Cs}/gu, "\ufffd")
    .split(/[\\/]/)
    .map(encodeURIComponent)
    .join("/");
}
