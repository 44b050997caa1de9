import type { Place } from "@ungoto/base";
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
  text: string;
  /** By offset in `text`, the saved constants whose value is not that of their spelling. */
  storedNumbers?: ReadonlyMap<number, number>;
  /** The parts of rows that make up `text`, each with its offset there. */
  pieces: (Span & { offset: number })[];
}

export function wholeRow(row: Row): Span {
  return { row, start: row.text.length - row.text.trimStart().length, end: row.text.length };
}

/** Where `line.text.slice(start, end)` came from, cut short at the end of its first row. */
export function spanIn(line: SourceLine, start: number, end: number): Span {
  const piece = line.pieces.findLast(({ offset }) => offset <= start) ?? line.pieces[0];
  const inRow = (index: number): number => Math.min(piece.start + index - piece.offset, piece.end);
  return { row: piece.row, start: inRow(start), end: inRow(end) };
}

const UNSAFE = /[^\t\P{Cc}]|[\p{Cf}\p{Zl}\p{Zp}]/gu;

/** A row as Unicode, with no control characters. */
export function shownText(row: Row, machine: Machine): string {
  const glyph = (character: string): string =>
    character < " " || row.eightBit ? machine.glyphs[character.charCodeAt(0)] : "\ufffd";
  return row.text.replace(row.eightBit ? /[^\t -~]/g : UNSAFE, glyph);
}

export function placeOf({ row, start, end }: Span, machine: Machine): Place {
  const width = (from: number, to: number): number => {
    const text = row.text.slice(from, to);
    return /[\ud800-\udbff]/.test(text) ? [...text].length : text.length;
  };
  return {
    file: row.file,
    row: row.number,
    column: width(0, start) + 1,
    length: width(start, end),
    text: shownText(row, machine),
  };
}
