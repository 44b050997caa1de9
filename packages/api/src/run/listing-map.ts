import { TraceMap, traceSegment } from "@jridgewell/trace-mapping";
import type { BasicFields } from "@ungoto/emit";
import type { Site } from "../report/account.ts";

/** As source maps count: lines from 1, columns from 0. */
export interface Position {
  line: number;
  column: number;
}

/** A row of the listing or of a patch. */
export interface ListingRow {
  /** Counted from 1. */
  row: number;
  /** The BASIC line, if the row has a number. */
  line?: number;
  text: string;
  /** An offset in `text`. */
  column: number;
}

/** A conversion's source map, read for what it says of BASIC. */
export class ListingMap {
  private readonly map: TraceMap;
  private readonly lines: BasicFields["x_ungoto_lines"];
  private readonly inDefFn: Set<string>;
  private readonly rows: string[][];

  constructor(sourceMap: string) {
    const fields = JSON.parse(sourceMap);
    const { x_ungoto_lines = [], x_ungoto_in_def_fn = [] }: Partial<BasicFields> = fields;
    this.map = new TraceMap(fields);
    this.lines = x_ungoto_lines;
    this.inDefFn = new Set(x_ungoto_in_def_fn.map(String));
    this.rows = (this.map.sourcesContent ?? []).map((content) => content?.split("\n") ?? []);
  }

  /** The row that an error at this place in the code belongs to. In a DEF FN there is none. */
  originOf({ line, column }: Position): ListingRow | undefined {
    const segment = traceSegment(this.map, line - 1, column);
    if (!segment || segment.length === 1) return undefined;
    const [start, source, row, offset, name = -1] = segment;
    if (this.inDefFn.has(String([line - 1, start]))) return undefined;
    // A map without `x_ungoto_lines` has the lines as its names, and no name in a DEF FN.
    if (this.lines.length === 0 && name < 0) return undefined;
    const number = this.lines[source]?.[row] ?? parseInt(this.map.names[name]);
    return {
      row: row + 1,
      line: Number.isNaN(number) ? undefined : number,
      text: this.rows[source]?.[row] ?? "",
      column: offset,
    };
  }

  /** Of the innermost frame that has a row of its own. Without a line number, it goes by that row. */
  siteOf(frames: Position[], prefersRows = false): Site | undefined {
    const origin = frames.map((frame) => this.originOf(frame)).find(Boolean);
    if (!origin) return undefined;
    const { row, line, text, column } = origin;
    const where = prefersRows || line === undefined ? `row ${row}` : `line ${line}`;
    return { where, line, text: text.trimEnd(), column };
  }
}
