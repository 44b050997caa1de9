// How clues are written, and those that several dialects share.
import type { Clue } from "../profile.ts";

/** Keywords that start a statement, unless they are the start of a name being assigned to. */
export function statement(words: string): RegExp {
  return new RegExp(`(?<=(?:^|:|THEN|ELSE) ?)(?:${words})(?![A-Z\\d]*[$%]? ?=)`);
}

/** Integer BASIC's "not equal". The TRS-80 would read `IF X#3` as a test of X# and a jump to 3. */
export const HASH_AS_UNEQUAL =
  /IF(?:(?!THEN)[^:#])*[\w$)] ?# ?(?!AND|X?OR|THEN|GOTO|MOD|EQV|IMP)(?:\w+|")(?=[^:]*THEN)/;

/** PEEK or POKE of one of these addresses. */
export function memory(addresses: string): RegExp {
  return new RegExp(`(?:POKE|PEEK ?\\(|WAIT) ?(?:${addresses})(?![\\d.])`);
}

export function number(numbers: string): RegExp {
  return new RegExp(`(?<![\\d.]|(?:GO ?TO|GOSUB|THEN|ELSE) ?)(?:${numbers})(?![\\d.])`);
}

const SHARED = {
  extendedWords: [
    ["sign", /(?<![A-Z])ELSE|ELSE(?=\d|PRINT|IF|GO)/],
    ["sign", /DEF(?:INT|SNG|DBL|STR)|STRING\$|PRINT ?USING|ON ERROR/],
    ["sign", /&H[\dA-F]+|\b(?:INSTR|CINT|CSNG|CDBL|FIX|EOF)(?= ?\()|LINE ?INPUT/],
    ["sign", statement("MID\\$(?= ?\\(.*=)"), "MID$ on the left"],
    ["sign", /DEF ?FN ?\w+(?:\$| ?\(\w+[$,])/, "DEF FN of a string or of several values"],
    ["sign", /(?:^|[ :])'/, "a remark after an apostrophe"],
    ["hint", /[A-Z\d][#!](?= ?[=*/+),;-])/, "the type marks ! or #", "frail"],
  ],
  clsAndInkey: [
    ["sign", statement("CLS")],
    ["sign", /INKEY\$|LPRINT|VARPTR/],
  ],
  sound: [["sign", statement("SOUND")]],
  tandyWords: [
    ["proof", /(?:PRINT|\?) ?@(?! ?(?:"|\w+\$))/, "PRINT@"],
    ["sign", statement("(?:RE)?SET ?(?=\\([^=]*$|\\([^=]*:)")],
    [
      "sign",
      /(?<!\* ?)RND ?\( ?(?:[2-9]|[1-9]\d+) ?\)(?! ?[*.]| ?[<>]=? ?0?\.)/,
      "RND(n) for a whole number",
    ],
    ["hint", statement("CLOAD|CSAVE")],
    ["hint", /(?<![A-Z])MEM(?= ?(?:[:;<>)]|$))/, undefined, "frail"],
  ],
  getAKey: [["sign", statement("GET ?(?=[A-Z]\\w*\\$|[A-Z]\\w? ?(?::|$))")]],
  noBlanks: [
    [
      "sign",
      /(?:THEN|GOTO|GOSUB)\d|(?:^|:)(?:FOR[A-Z]\w?=\w+TO|IF[A-Z]\w?\$?[=<>]|NEXT[A-Z]\b)/,
      "keywords with no blank after them",
      "frail",
    ],
  ],
  fnAndAtn: [
    ["sign", /DEF ?FN/],
    ["hint", /ATN(?= ?\()/],
  ],
  rndOfOne: [["sign", /RND ?\(1\)/, "RND(1) as a fraction"]],
  rndOfZero: [["hint", /RND ?\([0.]\) ?\*|\* ?RND ?\([0.]\)/, "RND(0) as a fraction"]],
  clearWithSize: [["hint", /CLEAR ?\d+/]],
  integerMarks: [["sign", /[A-Z]\w?%(?= ?[=(;,)+*/<>-]|$)/, "% variables", "frail"]],
} satisfies Record<string, Clue[]>;

export function shared(...names: (keyof typeof SHARED)[]): Clue[] {
  return names.flatMap((name): Clue[] => SHARED[name]);
}
