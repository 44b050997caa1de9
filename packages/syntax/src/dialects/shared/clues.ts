// How clues are written, and those that several dialects share.
import type { Clue } from "../profile.ts";

export const HINT = 1;
export const SIGN = 3;
export const PROOF = 6;

export const IN_TEXT = { inText: true };
export const FRAIL = { isFrail: true };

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

export function clues(
  ...found: [weight: number, pattern: RegExp, name?: string, manner?: Partial<Clue>][]
): Clue[] {
  return found.map(([weight, pattern, name, manner]) => ({ weight, pattern, name, ...manner }));
}

export const EXTENDED_WORDS = clues(
  [SIGN, /(?<![A-Z])ELSE|ELSE(?=\d|PRINT|IF|GO)/],
  [SIGN, /DEF(?:INT|SNG|DBL|STR)|STRING\$|PRINT ?USING|ON ERROR/],
  [SIGN, /&H[\dA-F]+|\b(?:INSTR|CINT|CSNG|CDBL|FIX|EOF)(?= ?\()|LINE ?INPUT/],
  [SIGN, statement("MID\\$(?= ?\\(.*=)"), "MID$ on the left"],
  [SIGN, /DEF ?FN ?\w+(?:\$| ?\(\w+[$,])/, "DEF FN of a string or of several values"],
  [SIGN, /(?:^|[ :])'/, "a remark after an apostrophe"],
  [HINT, /[A-Z\d][#!](?= ?[=*/+),;-])/, "the type marks ! or #", FRAIL],
);
export const CLS_AND_INKEY = clues([SIGN, statement("CLS")], [SIGN, /INKEY\$|LPRINT|VARPTR/]);
export const SOUND_STATEMENT = clues([SIGN, statement("SOUND")]);
export const TANDY_WORDS = clues(
  [PROOF, /(?:PRINT|\?) ?@(?! ?(?:"|\w+\$))/, "PRINT@"],
  [SIGN, statement("(?:RE)?SET ?(?=\\([^=]*$|\\([^=]*:)")],
  [
    SIGN,
    /(?<!\* ?)RND ?\( ?(?:[2-9]|[1-9]\d+) ?\)(?! ?[*.]| ?[<>]=? ?0?\.)/,
    "RND(n) for a whole number",
  ],
  [HINT, statement("CLOAD|CSAVE")],
  [HINT, /(?<![A-Z])MEM(?= ?(?:[:;<>)]|$))/, undefined, FRAIL],
);
export const GET_A_KEY = clues([SIGN, statement("GET ?(?=[A-Z]\\w*\\$|[A-Z]\\w? ?(?::|$))")]);
export const NO_BLANKS = clues([
  SIGN,
  /(?:THEN|GOTO|GOSUB)\d|(?:^|:)(?:FOR[A-Z]\w?=\w+TO|IF[A-Z]\w?\$?[=<>]|NEXT[A-Z]\b)/,
  "keywords with no blank after them",
  FRAIL,
]);
export const FN_AND_ATN = clues([SIGN, /DEF ?FN/], [HINT, /ATN(?= ?\()/]);
export const RND_OF_ONE = clues([SIGN, /RND ?\(1\)/, "RND(1) as a fraction"]);
export const RND_OF_ZERO = clues([
  HINT,
  /RND ?\([0.]\) ?\*|\* ?RND ?\([0.]\)/,
  "RND(0) as a fraction",
]);
export const CLEAR_WITH_SIZE = clues([HINT, /CLEAR ?\d+/]);
export const INTEGER_MARKS = clues([SIGN, /[A-Z]\w?%(?= ?[=(;,)+*/<>-]|$)/, "% variables", FRAIL]);
