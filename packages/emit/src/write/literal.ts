import type { ExpressionOf } from "@ungoto/lower/ir";
import * as ts from "../format/code.ts";
import type { Writer } from "./writer.ts";

/** Digits beyond these may be lost in a JavaScript number, which ESLint objects to. */
const SURE_DIGITS = 15;

const ESCAPES: Record<string, string> = {
  '"': '\\"',
  "\\": "\\\\",
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
};

/** Quotes, backslashes, what would speak to `tsc` or end a script tag, and what may not be seen. */
const NEEDS_ESCAPE = /["\\]|@(?=ts-)|<(?=\/script|!--)|[^ -~]/giu;

export function escaped(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const hex = code.toString(16);
  return ESCAPES[character] ?? (code < 256 ? `\\x${hex.padStart(2, "0")}` : `\\u{${hex}}`);
}

function isVisibleGlyph(character: string): boolean {
  return character > "~" && !/[\p{C}\p{Z}]/u.test(character);
}

export function quoted(text: string): string {
  return `"${text.replace(NEEDS_ESCAPE, (one) => (isVisibleGlyph(one) ? one : escaped(one)))}"`;
}

/** `.5` and `00.5` as `0.5`, which the machine reads alike. */
export function withLeadingZero(text: string): string {
  return text.replace(/^(-?)0*(?=[.\d])/, "$1").replace(/(?<=^-?)\./, "0.");
}

function plainSpelling({ value, text = "" }: ExpressionOf<"number">): string {
  if (text === "" || text === String(value)) return String(value);
  if (/^&H[\dA-F]+$/i.test(text) && parseInt(text.slice(2), 16) === value) {
    return `0x${text.slice(2).toLowerCase()}`;
  }
  const spelling = withLeadingZero(text).toLowerCase();
  const digits = /^(\d+(?:\.\d+)?)(?:e[+-]?\d+)?$/.exec(spelling)?.[1];
  const isUsable = digits && digits.length <= SURE_DIGITS && Number(spelling) === value;
  return isUsable && value !== 0 ? spelling : String(value);
}

export function writeNumber(writer: Writer, literal: ExpressionOf<"number">): ts.Code {
  const { reader, value, text = String(value) } = literal;
  const name = writer.draft.naming.constants.get(literal);
  if (name) {
    writer.constantsUsed.set(name, value);
    return ts.word(name);
  }
  if (!reader || writer.asFormula) return ts.numeral(plainSpelling(literal));
  const isSpelledAlike = reader.result === "number" && withLeadingZero(text) === String(value);
  const argument = isSpelledAlike ? ts.numeral(String(value)) : ts.stringLiteral(quoted(text));
  return writer.call(reader.name, [argument]);
}
