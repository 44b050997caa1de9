import { InputError } from "@ungoto/base";
import { checkLineLength, checkWrapping } from "../limits.ts";
import type { Row, SourceLine } from "../source-line.ts";
import { isUnnumberedStatement } from "./select-rows.ts";

const NUMBER = /^\s*(\d{1,5})(?![\d.])/;
/** An underscore at the end, outside strings and remarks, joins the next row as the file loads. */
const CONTINUED = /^(?!(?:.*:)?[\s\d]*REM\b)(?:[^"']|"[^"]*")*_\s*$/i;
const OWN_STATEMENT =
  /^\s*(?:\d+\s+)?(?:DECLARE (?:SUB|FUNCTION) |END (?:IF|SUB|FUNCTION|SELECT|TYPE)\s*(?:$|[:'])|SELECT CASE |DIM SHARED |LOOP(?:\s*$| (?:UNTIL|WHILE) ))/i;

/** Whether it has statements that only QBasic has, or mostly statements with no number. */
export function looksLikeQbasic(rows: Row[]): boolean {
  if (rows.some(({ text }) => OWN_STATEMENT.test(text))) return true;
  const continues = ({ text }: Row, index: number): boolean =>
    / _\s*$/.test(text) && CONTINUED.test(text) && /^\s*[^\s\d]/.test(rows[index + 1]?.text ?? "");
  if (rows.some(continues)) return true;
  const numbered = rows.filter(({ text }) => NUMBER.test(text)).length;
  const unnumbered = rows.filter(({ text }) => isUnnumberedStatement(text.trim())).length;
  return unnumbered > 2 * numbered + (numbered > 0 ? 10 : 0);
}

function lineFrom(row: Row, number: number, start: number): SourceLine {
  const pieces = [{ row, start, end: row.text.length, offset: 0 }];
  return { number, label: { row, start: 0, end: start }, text: row.text.slice(start), pieces };
}

/**
 * Each row that is not blank is a line. If all are numbered, in order, they go by those numbers
 * and can be patched. Otherwise they go by their rows, and a number is only a label in the text.
 */
export function gatherQbasicLines(rows: Row[], isPatch: boolean): SourceLine[] {
  const filled = rows.filter(({ text }) => text.trim() !== "");
  if (filled.length === 0) throw new InputError(`${rows[0].file} is empty.`);
  const numbered = filled.flatMap((row) => {
    const match = NUMBER.exec(row.text);
    return match ? lineFrom(row, Number(match[1]), match[0].length) : [];
  });
  const isInOrder = numbered.every(
    ({ number, text }, index) => text.trim() !== "" && number > (numbered[index - 1]?.number ?? -1),
  );
  if (numbered.length === filled.length && (isInOrder || isPatch)) return numbered;
  const lines: SourceLine[] = [];
  for (const row of rows) {
    const above = lines.at(-1);
    if (above && CONTINUED.test(above.text)) join(above, row);
    else if (row.text.trim() !== "") lines.push({ ...lineFrom(row, row.number, 0), isRow: true });
  }
  return lines;
}

function join(line: SourceLine, row: Row): void {
  line.text = line.text.replace(/_\s*$/, " ");
  line.pieces.push({ row, start: 0, end: row.text.length, offset: line.text.length });
  line.text += row.text;
  checkLineLength(row, line.text.length);
  checkWrapping(row, line.pieces.length);
}
