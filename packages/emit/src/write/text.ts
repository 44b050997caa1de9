import * as ts from "../format/code.ts";
import { escaped, quoted } from "./literal.ts";
import type { Writer } from "./writer.ts";

/** A run of bytes that are written in one way: as a constant, as blocks of a colour, or as text. */
interface Piece {
  form: "name" | "blocks" | "text";
  /** The runtime's name for the character or the colour. */
  name?: string;
  bytes: string;
}

const HIGH = /[\x80-\xff]/g;
/** Those, and the codes below a blank that no machine with a glyph for them obeys. */
// eslint-disable-next-line no-control-regex
const HIGH_OR_SYMBOL = /[\x01-\x06\x0e-\x1b\x80-\xff]/g;

function piecesOf(writer: Writer, bytes: string): Piece[] {
  const { controlNames, blockColours } = writer.draft.program.machine.idioms;
  const pieces: Piece[] = [];
  for (const byte of bytes) {
    const code = byte.charCodeAt(0);
    const colour = code >= 128 ? blockColours?.[(code >> 4) & 7] : undefined;
    const wanted = controlNames?.[code] ?? colour;
    const name = wanted && writer.spareName(wanted) === wanted ? wanted : undefined;
    const last = pieces.at(-1);
    if (last && last.name === name) last.bytes += byte;
    else pieces.push({ form: !name ? "text" : colour ? "blocks" : "name", name, bytes: byte });
  }
  return pieces;
}

/** `print` would take a letter of Latin-1 for a byte, and no machine draws the picture of a control. */
function isSymbol(glyph: string): boolean {
  return glyph > "\xff" && !/[\u2400-\u243f]/.test(glyph);
}

/** Bytes past ASCII are shown as the machine drew them, if they can be. */
function writeText(writer: Writer, bytes: string, isPrinted: boolean): ts.Code {
  const { display, byteOf } = writer.draft.program.listing;
  const isDrawn = (byte: string): boolean => byteOf(display(byte)) === byte;
  const symbols = bytes.replace(HIGH_OR_SYMBOL, (byte) =>
    isPrinted && isDrawn(byte) && isSymbol(display(byte)) ? display(byte) : byte,
  );
  if (symbols.search(HIGH) < 0) return ts.stringLiteral(quoted(symbols));
  if (!bytes.match(HIGH)?.every(isDrawn))
    return ts.stringLiteral(quoted(bytes).replace(HIGH, escaped));
  return writer.call("glyphs", [ts.stringLiteral(quoted(symbols.replace(HIGH, display)))]);
}

function writePiece(
  writer: Writer,
  { form, name = "", bytes }: Piece,
  isPrinted: boolean,
): ts.Code {
  if (form === "text") return writeText(writer, bytes, isPrinted);
  if (form === "name") {
    const constant = writer.runtime(name);
    if (bytes.length === 1) return ts.word(constant);
    return ts.call(`${constant}.repeat`, [ts.numeral(String(bytes.length))]);
  }
  const { display } = writer.draft.program.listing;
  const blockOf = (byte: string): string => {
    const code = byte.charCodeAt(0);
    return code % 16 === 0 ? " " : display(String.fromCharCode(code & 0x8f));
  };
  return writer.call(name, [ts.stringLiteral(quoted(Array.from(bytes, blockOf).join("")))]);
}

/** The parts of a string that would be joined with `+`. */
export function partsOfString(writer: Writer, bytes: string): string[] {
  return isAscii(bytes) ? [bytes] : piecesOf(writer, bytes).map((piece) => piece.bytes);
}

export function isAscii(text: string): boolean {
  return !/[^ -~]/.test(text);
}

/** A string of machine bytes. One that `isPrinted` at once may hold their glyphs in their place. */
export function writeString(writer: Writer, bytes: string, isPrinted = false): ts.Code {
  if (isAscii(bytes)) return ts.stringLiteral(quoted(bytes));
  return piecesOf(writer, bytes)
    .map((piece) => writePiece(writer, piece, isPrinted))
    .reduce((left, right) => ts.binary(left, "+", right));
}
