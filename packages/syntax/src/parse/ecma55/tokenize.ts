// Splits a row of the file as it was typed, since the standard rules on blanks and letter case.
import type { IToken, TokenType } from "chevrotain";
import { matchAt } from "../scanner.ts";
import { createTypes, KEYWORD_TYPES, typed, TYPES } from "../vocabulary.ts";

const CLASSES = {
  Bare: ["", "END", "RANDOMIZE", "RESTORE", "RETURN", "STOP"],
  Reader: ["", "INPUT", "READ"],
  StringName: ["a string variable"],
};
export const [STANDARD, STANDARD_TYPES] = createTypes(CLASSES, ["OPTION", "BASE", "TAB", "RND"]);

/** What can stand in one part of a row. A pattern with no type finds keywords. */
type Mode = [pattern: RegExp, type?: TokenType][];

const WHOLE_NUMBERS: Mode = [[/\d+/y, TYPES.Number]];
const STATEMENTS: Mode = [
  [
    /DATA|DEF|DIM|END|FOR|GO *SUB|GO *TO|IF|INPUT|LET|NEXT|ON|OPTION|PRINT|RANDOMIZE|READ|REM|RESTORE|RETURN|STOP/y,
  ],
];
const FORMULAS: Mode = [
  [/[A-Z]\d?(?![A-Z$])/y, TYPES.Name],
  [/(\d+\.?\d*|\.\d+)(E[+-]?\d+)?/y, TYPES.Number],
  [/[A-Z]\$/y, STANDARD.StringName],
  [/"[^"]*"/y, TYPES.String],
  [/[*/^]|<[>=]?|>=?/y, TYPES.Operator],
  [/ABS|ATN|COS|EXP|INT|LOG|SGN|SIN|SQR|TAN/y, TYPES.Function],
  [/FN[A-Z]/y, TYPES.FN],
  [/THEN|TO|STEP|GO *TO|TAB|RND/y],
];
/** What follows these keywords is no formula. */
const MODES: Record<string, Mode | undefined> = {
  REM: [[/.+/y, TYPES.Text]],
  DATA: [[/"[^"]*"|[A-Z\d+.-][A-Z\d+. -]*/y, TYPES.Text]],
  DIM: [[/[A-Z]/y, TYPES.Name], ...WHOLE_NUMBERS],
  OPTION: [[/BASE/y], [/[01]/y, TYPES.Number]],
  GOTO: WHOLE_NUMBERS,
  GOSUB: WHOLE_NUMBERS,
  THEN: WHOLE_NUMBERS,
};

export function tokenizeRow(row: string): IToken[] {
  const tokens: IToken[] = [];
  let mode = WHOLE_NUMBERS;
  for (let start = 0; start < row.length; start++) {
    if (row[start] === " ") continue;
    const rule = mode.find(([pattern]) => matchAt(pattern, row, start));
    const image = rule ? matchAt(rule[0], row, start) : row[start];
    const word = rule?.[1] ? "" : image.replaceAll(" ", "");
    const type = rule?.[1] ?? STANDARD_TYPES.get(word) ?? KEYWORD_TYPES.get(word) ?? TYPES.Other;
    tokens.push(typed(image, start, start + image.length, type));
    mode =
      tokens.length === 1 ? STATEMENTS : (MODES[word] ?? (mode === STATEMENTS ? FORMULAS : mode));
    start += image.length - 1;
  }
  return tokens;
}
