import { findToken, unknownToken } from "./expand-tokens.ts";
import { readConstant } from "./gwbasic-numbers.ts";
import { GWBASIC_TOKENS } from "./gwbasic-tokens.ts";
import type { SavedProgram } from "./saved-program.ts";
import { Literals, readStoredLines, type Expansion } from "./stored-lines.ts";

const TOKENIZED = 0xff;
const PROTECTED = 0xfe;
/** The two keys of SAVE's option P. */
const LONG_KEY = [0xa9, 0x84, 0x8d, 0xcd, 0x75, 0x83, 0x43, 0x63, 0x24, 0x83, 0x19, 0xf7, 0x9a];
const SHORT_KEY = [0x1e, 0x1d, 0xc4, 0x77, 0x26, 0x97, 0xe0, 0x74, 0x59, 0x88, 0x7c];

export function openGwbasic(file: Uint8Array): SavedProgram | undefined {
  if (file[0] !== TOKENIZED && file[0] !== PROTECTED) return undefined;
  const isProtected = file[0] === PROTECTED;
  const bytes = isProtected ? file.map((byte, offset) => decipher(byte, offset - 1)) : file;
  return {
    dialect: "gwbasic",
    format: `a ${isProtected ? "protected" : "tokenized"} GW-BASIC program`,
    ...readStoredLines(bytes, { start: 1, expand }),
  };
}

function decipher(byte: number, index: number): number {
  const long = index % LONG_KEY.length;
  const short = index % SHORT_KEY.length;
  const mixed = (byte + short - SHORT_KEY.length) ^ LONG_KEY[long] ^ SHORT_KEY[short];
  return (mixed + LONG_KEY.length - long) & 255;
}

function expand(bytes: Uint8Array, start: number): Expansion {
  const literals = new Literals();
  const storedNumbers = new Map<number, number>();
  let text = "";
  let last = "";
  let lastWasKeyword = false;
  let doubt: string | undefined;
  const add = (part: string, isKeyword: boolean): void => {
    // Only whole words are keywords, so LIST keeps them apart from their neighbours.
    const touches = isKeyword
      ? /^[A-Z]/.test(part) && /[A-Z\d.]$/.test(last)
      : lastWasKeyword && /^[A-Z\d.&]/.test(part) && /[A-Z]$/.test(last);
    const isPrefix = lastWasKeyword && (last === "FN" || last === "USR");
    text += touches && !isPrefix ? ` ${part}` : part;
    last = part;
    lastWasKeyword = isKeyword;
  };
  let end = start;
  while (end < bytes.length && bytes[end] !== 0) {
    const token = literals.active ? undefined : findToken(bytes, end, GWBASIC_TOKENS);
    const constant = literals.active ? undefined : readConstant(bytes, end);
    if (token) {
      add(token.keyword, true);
      literals.seeKeyword(token.keyword);
      end += token.length;
    } else if (constant) {
      add(constant.text, false);
      if (constant.stored) storedNumbers.set(text.length - constant.text.length, constant.stored);
      end += constant.length;
    } else {
      const byte = bytes[end++];
      const isBlank = !literals.active && /[\t\n]/.test(String.fromCharCode(byte));
      const character = isBlank ? " " : String.fromCharCode(byte);
      if (!literals.active && !/[ -~]/.test(character)) doubt ??= unknownToken(byte);
      add(character, false);
      literals.seeCharacter(character);
    }
  }
  return { text, end, doubt, ...(storedNumbers.size > 0 && { storedNumbers }) };
}
