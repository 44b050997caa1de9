import type { ListingLine } from "@ungoto/syntax";
import type { Formula, PrintItem } from "@ungoto/syntax/parse";
import { at } from "../../findings.ts";
import type { Finding } from "../../rule.ts";
import { literalOf } from "../formulas.ts";
import type { Difference, Port } from "../port.ts";

/** How far a PRINT is sure to get, if it starts at the left edge and nothing wraps. */
function extentOf({ from }: Port, items: PrintItem[]): number {
  let column = 0;
  let widest = 0;
  for (const item of items) {
    if (item.kind === "control" && item.value.kind === "call") {
      const count = literalOf(item.value.args[0]) ?? 0;
      column = item.value.keyword.startsWith("TAB") ? Math.max(column, count) : column + count;
    } else if (item.kind === "value" && item.value.kind === "string") {
      column += [...item.value.value].filter((byte) => !from.controls[byte.charCodeAt(0)]).length;
    } else if (item.kind === "comma" || item.kind === "at" || item.kind === "using") {
      column = 0;
    }
    widest = Math.max(widest, column);
  }
  return widest;
}

function rowWidths(port: Port): string {
  return port.contrast(({ columns }) => `a row has ${columns} columns`);
}

function position(port: Port, line: ListingLine, value: Formula): Finding[] {
  const { from, to } = port;
  const spot = { line, start: value.start, end: value.end };
  const place = literalOf(value);
  const message = `PRINT@ counts along the rows. ${rowWidths(port)}`;
  const offset = port.operand(spot);
  const gain = to.columns - from.columns;
  if (place === undefined) {
    const rewrite = `${offset}${gain < 0 ? "" : "+"}${gain}*INT(${offset}/${from.columns})`;
    return [
      { ...at(spot), message, ...(!offset.includes("RND") && { fix: port.fix(spot, rewrite) }) },
    ];
  }
  const [row, column] = [Math.floor(place / from.columns), place % from.columns];
  if (row === 0 && column < to.columns) return [];
  const where = `${message} This is row ${row}, column ${column}.`;
  return [
    {
      ...at(spot),
      message: where,
      ...(column < to.columns && { fix: port.fix(spot, String(place + gain * row)) }),
    },
  ];
}

export const width: Difference = {
  name: "port-width",
  severity: "warning",
  what: "Text, TAB or PRINT@ that depends on the width of the screen.",
  *check(port) {
    const { from, to } = port;
    if (from.columns === to.columns) return;
    for (const { line, statements } of port.lines) {
      for (const statement of statements) {
        if (statement.kind !== "print" || statement.printer || statement.file) continue;
        const { items, start, end } = statement;
        for (const item of items) {
          if (item.kind === "at" && to.print.at) yield* position(port, line, item.value);
        }
        const extent = extentOf(port, items);
        if (extent <= Math.min(from.columns, to.columns)) continue;
        const fate = extent > to.columns ? "Split it, or it wraps." : `It relies on wrapping.`;
        yield {
          ...at({ line, start, end }),
          severity: items.some(({ kind }) => kind === "control") ? "warning" : "info",
          message: `This prints at least ${extent} columns. ${rowWidths(port)} ${fate}`,
        };
      }
    }
  },
};
