import type { Diagnostic, Place, Related } from "@ungoto/base";
import { printable, type Paint } from "./style.ts";

const COLOURS = { error: "red", warning: "yellow", info: "cyan" } as const;

/** A longer row is cut down to the part around the caret. */
const EXCERPT_WIDTH = 100;

const MOST_FIX_ROWS = 8;

/** Shows the row, with carets under the place. */
export function excerpt(
  { text, column, length }: Pick<Place, "text" | "column" | "length">,
  mark: (carets: string) => string,
): string[] {
  const start = column - 1;
  const from = Math.max(0, Math.min(start - EXCERPT_WIDTH / 2, text.length - EXCERPT_WIDTH));
  const to = from + EXCERPT_WIDTH;
  const before = (from > 0 ? "…" : "") + text.slice(from, start);
  const after = text.slice(start, to) + (to < text.length ? "…" : "");
  const marked = text.slice(start, Math.min(start + length, to));
  const carets = "^".repeat(Math.max(1, [...marked].length));
  return [printable(before + after), " ".repeat([...before].length) + mark(carets)];
}

/** Starts as `file:row:column`, which editors and terminals make a link of. */
function heading({ place, line }: Related, file: string, label: string, paint: Paint): string {
  const position = place ? `${place.file}:${place.row}:${place.column}` : file;
  const basicLine = line === undefined ? "" : ` in line ${line}`;
  return `${paint("bold", printable(position))}: ${label}${basicLine}`;
}

/** `file` stands in where a diagnostic has no place. */
export function renderDiagnostic(diagnostic: Diagnostic, file: string, paint: Paint): string {
  const describe = (
    item: Related,
    label: string,
    colour: Parameters<Paint>[0],
    tail = "",
  ): string[] => [
    `${heading(item, file, paint(colour, label), paint)}: ${printable(item.message)}${tail}`,
    ...(item.place ? excerpt(item.place, (carets) => paint(colour, carets)) : []).map(indent),
  ];
  const { severity, rule, related = [], fix = [] } = diagnostic;
  const unshown = fix.length - MOST_FIX_ROWS;
  const rows = [
    ...describe(diagnostic, severity, COLOURS[severity], ` ${paint("dim", `[${rule}]`)}`),
    ...related.flatMap((item) => describe(item, "note", "cyan")).map(indent),
    ...fix
      .slice(0, MOST_FIX_ROWS)
      .map((row) => indent(`${paint("green", "fix")}: ${printable(row)}`)),
    ...(unshown > 0 ? [indent(`and ${unshown} more, which check --fix prints`)] : []),
  ];
  return `${rows.join("\n")}\n`;
}

export function indent(row: string): string {
  return `    ${row}`;
}
