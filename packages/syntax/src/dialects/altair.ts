import { singlePow } from "@ungoto/runtime/machines";
import { total } from "./builtins.ts";
import type { DialectRecord, Language } from "./dialect.ts";
import { CLEAR_WITH_SIZE, FN_AND_ATN, NO_BLANKS, RND_OF_ONE, RND_OF_ZERO } from "./shared/clues.ts";
import { HARDWARE_FUNCTIONS, OUT, POKE, WAIT } from "./shared/intel.ts";
import {
  arithmetic,
  BIT_FUNCTIONS,
  COMMON_COMMANDS,
  giving,
  GRAMMAR,
  IDIOMS,
  MATH_FUNCTIONS,
  ON_INDEX,
  OVERFLOW_LIMIT,
  POS,
  printControl,
  READ,
  RND,
  stringFunctions,
  STRINGS,
  TWO_LETTER_ERRORS,
  words,
} from "./shared/microsoft.ts";
import { DOWN, FROM_ZERO, LEFT, NEW_LINE, RINGS, USUAL } from "./shared/traits.ts";

/** MITS/Microsoft 8K BASIC 4.0. */
export const altair: DialectRecord = {
  title: "Altair 8K",
  tokens: {
    keywords: words(`
      END FOR NEXT DATA INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM STOP OUT ON NULL
      WAIT DEF POKE PRINT CONT LIST CLEAR CLOAD CSAVE NEW TAB( TO FN SPC( THEN NOT STEP + - * / ^
      AND OR > = < SGN INT ABS USR FRE INP POS SQR RND LOG EXP COS SIN TAN ATN PEEK LEN STR$ VAL
      ASC CHR$ LEFT$ RIGHT$ MID$`),
    aliases: { "?": "PRINT" },
    wholeWords: false,
    spaced: ["GOTO"],
    significantLetters: 2,
    suffixes: "$",
    highestLine: 65529,
  },
  language,
  traits: {
    ...USUAL,
    arithmetic: "8K",
    digits: 6,
    zeroDraw: "the last draw again",
    columns: 72,
    zone: 14,
    controls: { 7: RINGS, 8: LEFT, 10: DOWN, 13: NEW_LINE },
    meanings: { ...FROM_ZERO, POS: "counts columns from 0" },
  },
  detection: {
    rank: 1,
    clues: () => [...NO_BLANKS, ...FN_AND_ATN, ...RND_OF_ONE, ...RND_OF_ZERO, ...CLEAR_WITH_SIZE],
  },
};

function language(): Language {
  return {
    grammar: GRAMMAR,
    numbers: {
      exactLimit: 2 ** 24,
      draws: { largest: 1, largestUnseeded: 1 - 318 / 2 ** 24 },
      overflowLimit: OVERFLOW_LIMIT,
      toWhole: "floor",
      single: arithmetic("number", "", "num"),
      inexactPower: singlePow,
    },
    strings: { ...STRINGS, mostPending: 3 },
    logic: { trueValue: -1, bitwise: true },
    loops: { pairedInText: false, integerVariables: false, commaSeeksLoop: true },
    print: {},
    input: { bareMark: "? ", promptMark: "? ", keepsOld: true },
    data: {},
    errors: TWO_LETTER_ERRORS,
    functions: {
      ...MATH_FUNCTIONS,
      ...BIT_FUNCTIONS,
      ...stringFunctions(1),
      "TAB(": printControl("tab"),
      "SPC(": printControl("spc"),
      POS,
      RND: giving("single", RND, ["number"]),
      FRE: giving("single", total("fre", "number", { effect: "reads" }), ["any"]),
      ...HARDWARE_FUNCTIONS,
    },
    commands: [
      ...COMMON_COMMANDS,
      READ,
      { pattern: "CLEAR [ number ]", does: "clear" },
      POKE,
      OUT,
      WAIT,
      { pattern: "NULL number", ignored: "a terminal needs no padding after a line" },
      { pattern: "CONT", error: "CN" },
      { pattern: "CSAVE any", ignored: "the program is not saved" },
    ],
    onIndex: ON_INDEX,
    parametersAreGlobal: true,
    idioms: IDIOMS,
  };
}
