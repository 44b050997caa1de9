import { CODE_PAGE_437 } from "@ungoto/runtime/machines";
import { partial, procedure, total } from "../builtins.ts";
import type { DialectRecord, Language } from "../dialect.ts";
import {
  CLS_AND_INKEY,
  clues,
  EXTENDED_WORDS,
  FN_AND_ATN,
  FRAIL,
  HINT,
  IN_TEXT,
  INTEGER_MARKS,
  PROOF,
  RND_OF_ONE,
  SIGN,
  SOUND_STATEMENT,
  statement,
} from "../shared/clues.ts";
import { CINT, DEVICES, DOUBLES, TRAPPING } from "../shared/extended.ts";
import {
  arithmetic,
  GRAMMAR,
  IDIOMS,
  ON_INDEX,
  OVERFLOW_LIMIT,
  STRINGS,
  words,
} from "../shared/microsoft.ts";
import {
  CLEARS,
  DOWN,
  FROM_ONE,
  HOMES,
  LEFT,
  NEW_LINE,
  RIGHT,
  RINGS,
  UP,
  USUAL,
} from "../shared/traits.ts";
import { gwbasicCommands } from "./commands.ts";
import { gwbasicFunctions } from "./functions.ts";

const KEYWORDS = words(`
  END FOR NEXT DATA INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM STOP PRINT CLEAR LIST
  NEW ON WAIT DEF POKE CONT OUT LPRINT LLIST WIDTH ELSE TRON TROFF SWAP ERASE EDIT ERROR RESUME
  DELETE AUTO RENUM DEFSTR DEFINT DEFSNG DEFDBL LINE WHILE WEND CALL WRITE OPTION RANDOMIZE OPEN
  CLOSE LOAD MERGE SAVE COLOR CLS MOTOR BSAVE BLOAD SOUND BEEP PSET PRESET SCREEN KEY LOCATE TO
  THEN STEP FN USING OFF > = < + - * / FILES FIELD SYSTEM NAME LSET RSET KILL PUT GET RESET COMMON
  CHAIN PAINT COM CIRCLE DRAW IOCTL CHDIR MKDIR RMDIR SHELL ENVIRON VIEW WINDOW PALETTE LCOPY CALLS
  PCOPY LOCK UNLOCK
  ^ INT ABS SGN SQR LOG EXP SIN COS TAN ATN AND OR NOT LEN LEFT$ RIGHT$ MID$ CHR$ ASC STR$ VAL FIX
  CINT CSNG CDBL INKEY$ ERR ERL STRING$ XOR EQV IMP \\ MOD RND TAB( SPC( INSTR SPACE$ HEX$ OCT$ MKI$
  MKS$ MKD$ CVI CVS CVD POS CSRLIN LPOS INPUT$ TIMER TIME$ DATE$ FRE EOF LOC LOF PLAY VARPTR VARPTR$
  ENVIRON$ PEEK INP POINT PMAP PEN STICK ERDEV ERDEV$ STRIG USR USR0 USR1 USR2 USR3 USR4 USR5 USR6
  USR7 USR8 USR9 IOCTL$ EXTERR`);

/** GW-BASIC 3.23, and with it BASICA. */
export const gwbasic: DialectRecord = {
  title: "GW-BASIC",
  tokens: {
    keywords: KEYWORDS,
    aliases: { "?": "PRINT", "'": "REM", "[": "(", "]": ")", "GO TO": "GOTO", "GO SUB": "GOSUB" },
    wholeWords: true,
    spaced: ["GO TO"],
    significantLetters: 40,
    suffixes: "$%!#",
    radixLiterals: true,
    highestLine: 65529,
  },
  typing: { keepsIndent: true, glyphOf: (byte) => CODE_PAGE_437[byte] },
  language,
  traits: {
    ...USUAL,
    arithmetic: "GW-BASIC",
    survivesDivision: true,
    digits: 7,
    zeroDraw: "the last draw again",
    testsFirst: true,
    columns: 80,
    zone: 14,
    controls: {
      ...{ 7: RINGS, 9: "moves to the next tab stop", 10: NEW_LINE, 11: HOMES, 12: CLEARS },
      ...{ 13: NEW_LINE, 28: RIGHT, 29: LEFT, 30: UP, 31: DOWN },
    },
    meanings: {
      ...FROM_ONE,
      GET: "reads a record or a picture",
      SOUND: "takes hertz and clock ticks",
      POINT: "gives a pixel's colour",
      RESET: "closes the files",
      ERR: "is the error's number",
      POS: "counts columns from 1",
      OPEN: "takes a file's name and mode",
    },
  },
  detection: {
    rank: 2,
    clues: () => [
      ...clues(
        [PROOF, statement("LOCATE|KEY ?(?:OFF|ON|\\d+)|DEF SEG|WHILE\\b|WEND\\b|RANDOMIZE")],
        [
          PROOF,
          statement("(?:SCREEN|WIDTH|COLOR|BEEP|PLAY|SWAP|ERASE|CHAIN|COMMON|VIEW)\\b(?! ?\\()"),
        ],
        [PROOF, statement("(?:PSET|PRESET|CIRCLE|PAINT|LINE) ?(?=-? ?\\(.*,)|OPTION BASE|BLOAD")],
        [SIGN, /\b(?:CSRLIN|(?:SPACE|HEX|OCT|INPUT)\$(?= ?\()|DATE\$)(?! ?=)/],
        [SIGN, /= ?TIMER\b|\bTIMER ?[-+*<>)]/, "TIMER"],
        [SIGN, /(?<=[\w)] )(?:MOD|XOR)(?= )|FOR (?:OUTPUT|INPUT|APPEND) AS/],
        [SIGN, /\bRND(?= ?[*)<>+:]| ?$)/, "RND with no argument"],
        [SIGN, /SOUND (?:[3-9]\d\d|\d{4,})/, "SOUND with a pitch in hertz"],
        [SIGN, /(?:RESTORE|RETURN) \d+(?= ?(?::|$))/],
        [SIGN, /INPUT ?; ?[A-Z"]/, "a semicolon straight after INPUT"],
        [SIGN, /[\w)] ?\\ ?[\w(]/, "the operator \\", FRAIL],
        [SIGN, /[\xc4\xcd]{4}|[═║╔╗╚╝░▓]/, "the frame characters of code page 437", IN_TEXT],
        [
          HINT,
          /(?<![A-Z\d])(?:\d+!|[\d.]{7,}#)|\d\.\d{5}[19]E-0\d/,
          "a number as GW-BASIC lists it",
          FRAIL,
        ],
        [
          HINT,
          /^(?:[^"]*"[^"]*")*[^"]*"[^"]*(?:[A-Za-z]{2}[äöüéèàçñåÄÖÜÉÑÅ]|[äöüéèàçñåÄÖÜÉÑÅ][A-Za-z]{2})/,
          "accented letters",
          IN_TEXT,
        ],
        [HINT, statement('SYSTEM\\b|(?:RUN|LOAD) ?(?=" *" ?(?::|$|, ?R))')],
        [
          HINT,
          /\b(?:IBM[ -]?(?:PC|PERSONAL)|GW-?BASIC|BASICA|(?:MS|PC)-?DOS)\b/i,
          undefined,
          IN_TEXT,
        ],
      ),
      ...EXTENDED_WORDS,
      ...CLS_AND_INKEY,
      ...SOUND_STATEMENT,
      ...FN_AND_ATN,
      ...RND_OF_ONE,
      ...INTEGER_MARKS,
    ],
  },
};

function language(): Language {
  return {
    grammar: {
      ...GRAMMAR,
      precedence: { ...GRAMMAR.precedence, "\\": 60, MOD: 50, XOR: 8, EQV: 6, IMP: 4 },
      missingLineIsZero: false,
      typedFunctions: true,
      returnTakesLine: true,
    },
    numbers: {
      exactLimit: 2 ** 24,
      draws: { largest: 1 - 2 ** -24 },
      overflowLimit: OVERFLOW_LIMIT,
      toWhole: "round",
      single: arithmetic("number", "", "num"),
      toInteger: CINT,
      double: {
        ...DOUBLES,
        toInteger: { ...CINT, meaning: undefined, domain: undefined },
      },
    },
    strings: { ...STRINGS, mostPending: 10, ignoreMinus: true },
    logic: { trueValue: -1, bitwise: true },
    loops: { pairedInText: true, integerVariables: true, zeroStepIsEndless: true },
    print: {
      ...DEVICES,
      keepsItemsWhole: true,
      file: partial("file", "opaque", { effect: "reads" }),
    },
    input: {
      bareMark: "? ",
      promptMark: "? ",
      commaAfterPrompt: true,
      stayOnLine: procedure("stayOnLine", { fails: false }),
      keepsOld: false,
      storesTogether: true,
    },
    data: { trimsEnd: true },
    errors: {
      syntax: "Syntax error",
      missingOperand: "Missing operand",
      typeMismatch: "Type mismatch",
      undefinedLine: "Undefined line number",
      outOfMemory: "Out of memory",
      nextWithoutFor: "NEXT without FOR",
      returnWithoutGosub: "RETURN without GOSUB",
      forWithoutNext: "FOR Without NEXT",
      whileWithoutWend: "WHILE without WEND",
      wendWithoutWhile: "WEND without WHILE",
      tooComplex: "String formula too complex",
      noResume: "No RESUME",
      clearTooLow: "Illegal function call",
      clearTooHigh: "Overflow",
    },
    functions: gwbasicFunctions(),
    commands: gwbasicCommands(),
    onIndex: ON_INDEX,
    onClear: procedure("clear", { fails: false }),
    parametersAreGlobal: false,
    tracing: { marks: ["[", "]"] },
    trapping: { ...TRAPPING, findsLineFirst: true, overflowUnwinds: true },
    fields: {
      element: total("fieldElement", "string"),
      read: total("fieldValue", "string", { effect: "reads" }),
      assign: procedure("assignField", { fails: false }),
    },
    chaining: {
      share: procedure("common", { fails: false }),
      inherit: {
        number: total("inheritedNumber", "number", { effect: "reads" }),
        string: total("inheritedString", "string", { effect: "reads" }),
        double: total("inheritedDouble", "double", { effect: "reads" }),
        array: total("inheritedArray", "opaque", { effect: "reads" }),
      },
    },
    events: {
      take: total("hasEvent", "boolean", { effect: "writes", waits: true }),
      line: total("eventLine", "number", { effect: "reads" }),
      control: "trapEvent",
      release: procedure("releaseEvent", { fails: false }),
      poll: "inkey",
    },
    points: { absolute: partial("pixel", "opaque"), relative: partial("pixelStep", "opaque") },
    idioms: {
      ...IDIOMS,
      divide: { single: partial("divide", "number"), double: partial("divideDouble", "number") },
    },
  };
}
