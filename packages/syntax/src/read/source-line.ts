import type { Place } from "@ungoto/base";
import { checkLine } from "./limits.ts";
import type { Machine } from "./machines.ts";

/** A row of a text file, or a line of a saved program as it would be listed. */
export interface Row {
  file: string;
  number: number;
  text: string;
  /** Each character is a byte of the machine's own set, rather than Unicode. */
  eightBit: boolean;
}

/** `row.text.slice(start, end)`. */
export interface Span {
  row: Row;
  start: number;
  end: number;
}

/** A numbered line as the file has it, with its rows joined. With no text it deletes that line. */
export interface SourceLine {
  number: number;
  /** `number` is only its row in the file. */
  isRow?: boolean;
  /** Where the number stands. */
  label: Span;
  /** Where `text` starts in the row of its label. */
  start: number;
  text: string;
  /** By offset in `text`, the saved constants whose value is not that of their spelling. */
  storedNumbers?: ReadonlyMap<number, number>;
  /** The further rows that `text` goes on in: from which column, and at which of its offsets. */
  joined?: { row: Row; start: number; offset: number }[];
}

/** The line that the rest of a row makes. */
export function lineAfter(label: Span, number: number, start = label.end): SourceLine {
  return { number, label, start, text: label.row.text.slice(start) };
}

export function joinRow(line: SourceLine, row: Row, start: number): void {
  (line.joined ??= []).push({ row, start, offset: line.text.length });
  line.text += row.text.slice(start);
  checkLine(line.label.row, line.text.length, line.joined.length + 1);
}

export function wholeRow(row: Row): Span {
  return { row, start: row.text.length - row.text.trimStart().length, end: row.text.length };
}

/** Where `line.text.slice(start, end)` came from, cut short at the end of its first row. */
export function spanIn(line: SourceLine, start: number, end: number): Span {
  const piece = line.joined?.findLast(({ offset }) => offset <= start);
  const shift = piece ? piece.start - piece.offset : line.start;
  return spanOf(piece?.row ?? line.label.row, start + shift, end + shift);
}

export function spanOf(row: Row, start: number, end: number): Span {
  const { length } = row.text;
  return { row, start: Math.min(start, length), end: Math.min(Math.max(start, end), length) };
}

const PLAIN = /^[\t -~]*$/;
const UNSAFE = /[^\t\P{Cc}]|[\p{Cf}\p{Zl}\p{Zp}]/gu;

/** A row as Unicode, with no control characters. */
export function shownText(row: Row, machine: Machine): string {
  const glyph = (character: string): string =>
    character < " " || row.eightBit ? machine.glyphs[character.charCodeAt(0)] : "\ufffd";
  return row.text.replace(row.eightBit ? /[^\t -~]/g : UNSAFE, glyph);
}

export function placeOf({ row, start, end }: Span, machine: Machine): Place {
  const { file, number, text } = row;
  if (PLAIN.test(text)) return { file, row: number, column: start + 1, length: end - start, text };
  const width = (from: number, to: number): number => {
    const part = text.slice(from, to);
    return /[\ud800-\udbff]/.test(part) ? [...part].length : part.length;
  };
  const column = width(0, start) + 1;
  return { file, row: number, column, length: width(start, end), text: shownText(row, machine) };
}
