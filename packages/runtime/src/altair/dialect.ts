import type { Dialect } from "../core/dialect.ts";
import { formatSingle } from "../single/decimal.ts";
import { TWO_LETTER_MESSAGES } from "../single/messages.ts";
import { parseNumber, toInteger } from "./numbers.ts";
import { newLine, printText, releaseReturn } from "./teletype.ts";

/** The machine has no characters of its own beyond ASCII, so the upper half is Latin-1. */
export function glyphs(text: string): string {
  return text.replace(/[^\0-\xff]/gu, "?");
}

export const ALTAIR: Dialect = {
  name: "altair",
  messages: TWO_LETTER_MESSAGES,
  toInteger,
  shortestEnd: 1,
  parseNumber,
  printText,
  printNumber: (value) => printText(formatSingle(value) + " "),
  newLine,
  input: {
    redo: "?REDO FROM START",
    uneven: { more: "?? ", extra: "?EXTRA IGNORED" },
    emptyLine: "keeps",
    colonEndsLine: true,
    trims: "nothing",
  },
  encode: glyphs,
  capitals: true,
  timing: { pass: 1.7, poll: 10, draw: 0 },
  onEnd: releaseReturn,
};
