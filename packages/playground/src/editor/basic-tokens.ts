import type { Dialect } from "@ungoto/syntax/dialects";
import { tokenize } from "@ungoto/syntax/parse";

export interface Piece {
  style: "label" | "keyword" | "string" | "number" | "remark" | "jump";
  from: number;
  to: number;
  /** The line number or the label that a jump names. */
  target?: number | string;
}

const LABEL = /^\s*(\d+)/;
const JUMPS_TO_LABELS = ["GOTO", "GOSUB", "RESTORE", "RESUME", "RETURN"];
const JUMPS = [...JUMPS_TO_LABELS, "THEN", "ELSE", "RUN"];
/** No machine took a line near this long; the rest of such a row is left plain. */
const LONGEST_ROW = 2000;

/** The number that a row starts with. */
export function labelOf(row: string): number | undefined {
  const digits = LABEL.exec(row)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** The parts of a row that have a style, found by the dialect's own tokenizer. */
export function piecesOf(row: string, { tokens }: Dialect): Piece[] {
  const start = LABEL.exec(row)?.[0].length ?? 0;
  const pieces: Piece[] = start > 0 ? [{ style: "label", from: 0, to: start }] : [];
  const code = row.slice(start, LONGEST_ROW).replace(/[a-z]+/g, (word) => word.toUpperCase());
  let keyword = "";
  let expectsLine = false;
  for (const { kind, text, ...span } of tokenize(code, tokens)) {
    const place = { from: start + span.start, to: start + span.end };
    if (kind === "keyword") keyword = text;
    if (kind === "number" && expectsLine) {
      pieces.push({ ...place, style: "jump", target: Number(text) });
    } else if (
      kind === "name" &&
      tokens.hasLabels &&
      expectsLine &&
      JUMPS_TO_LABELS.includes(keyword)
    ) {
      pieces.push({ ...place, style: "jump", target: text });
    } else if (kind === "keyword" || kind === "text") {
      const style = keyword === "REM" ? "remark" : kind === "text" ? "string" : kind;
      if (style !== "keyword" || /[A-Z?]/.test(text)) pieces.push({ ...place, style });
    } else if (kind === "number" || kind === "string") {
      pieces.push({ ...place, style: kind });
    }
    if (kind === "keyword") expectsLine = JUMPS.includes(text);
    else
      expectsLine &&=
        (pieces.at(-1)?.style === "jump" && pieces.at(-1)?.to === place.to) || text === ",";
  }
  return pieces.filter(({ from, to }) => from < to);
}
