import { MC10_INTERPRETER, mc10MemoryMap, mc10Pow, QUADRANTS } from "@ungoto/runtime/machines";
import { between, BYTE, partial, procedure, total, whole } from "./builtins.ts";
import type { DialectRecord, Language } from "./dialect.ts";
import {
  CLEAR_WITH_SIZE,
  CLS_AND_INKEY,
  clues,
  FRAIL,
  HINT,
  IN_TEXT,
  NO_BLANKS,
  PROOF,
  RND_OF_ZERO,
  SIGN,
  SOUND_STATEMENT,
  statement,
  TANDY_WORDS,
} from "./shared/clues.ts";
import { DEVICES, unsupportedCommand } from "./shared/extended.ts";
import { machineCode, peekIn, POKE, USR, varptr } from "./shared/micro.ts";
import {
  arithmetic,
  BIT_FUNCTIONS,
  COMMON_COMMANDS,
  giving,
  GRAMMAR,
  IDIOMS,
  list,
  MATH_FUNCTIONS,
  ON_INDEX,
  OVERFLOW_LIMIT,
  plain,
  printControl,
  READ,
  stringFunctions,
  STRINGS,
  TWO_LETTER_ERRORS,
  words,
} from "./shared/microsoft.ts";
import { FROM_ZERO, NEW_LINE, RUBS_OUT, USUAL } from "./shared/traits.ts";

const EXEC = { builtin: procedure("exec"), host: "machine code" };
const BLOCK = [between(0, 63), between(0, 31)];
const NOTE = between(1, 255);

/** The TRS-80 MC-10's Micro Color BASIC 1.0. */
export const mc10: DialectRecord = {
  title: "MC-10",
  tokens: {
    keywords: words(`
      FOR GOTO GOSUB REM IF DATA PRINT ON INPUT END NEXT DIM READ LET RUN RESTORE RETURN STOP POKE
      CONT LIST CLEAR NEW CLOAD CSAVE LLIST LPRINT SET RESET CLS SOUND EXEC SKIPF TAB( TO THEN NOT
      STEP OFF + - * / ^ AND OR > = < SGN INT ABS USR RND SQR LOG EXP SIN COS TAN PEEK LEN STR$ VAL
      ASC CHR$ LEFT$ RIGHT$ MID$ POINT VARPTR INKEY$ MEM`),
    aliases: { "?": "PRINT" },
    wholeWords: false,
    spaced: "all",
    significantLetters: 2,
    suffixes: "$",
    highestLine: 63999,
  },
  typing: {
    letters: "capitals",
    glyphOf: (byte) => (byte < 128 ? undefined : QUADRANTS[byte & 15]),
  },
  language,
  traits: {
    ...USUAL,
    arithmetic: "6803",
    digits: 9,
    columns: 32,
    zone: 16,
    screen: { address: 16384, rows: 16 },
    smallLetters: "inverse capitals",
    controls: { 8: RUBS_OUT, 13: NEW_LINE },
    meanings: {
      ...FROM_ZERO,
      SOUND: "takes a note from 1 to 255 and a length",
      POINT: "gives a block's colour on a grid of 64 by 32",
      RESET: "clears a block on a grid of 64 by 32",
    },
  },
  detection: {
    rank: 4,
    clues: () => [
      ...CLS_AND_INKEY,
      ...SOUND_STATEMENT,
      ...TANDY_WORDS,
      ...clues(
        [PROOF, statement("CLS ?\\(?[03-8]|CLS[12]|EXEC|SKIPF")],
        [SIGN, /(?<![A-Z])SET ?\((?:(?:[^(),:]|\([^()]*\))+,){2}/, "SET with a colour"],
        [SIGN, /PEEK ?\( ?(?:9|10|2|1702[345]|169[45]\d) ?\)|POKE ?(?:49151|1692[56])\b/],
        [SIGN, /(?<![\d.]|- ?)1638[45]\b/, "the screen address 16384"],
        [SIGN, statement("SOUND(?=\\w+,)"), "SOUND with no blank after it", FRAIL],
        [HINT, /"[ -!#-~]*[\x80-\xff▗▖▝▞▟▘▚▙▜▛]{2}/, "block graphics", IN_TEXT],
        [
          HINT,
          /@ ?(?:32|96|160|224|288|352|416|480) ?,|@[^,:]*(?:\* ?32(?!\d)|(?<!\d)32 ?\*)/,
          "PRINT@ in rows of 32",
        ],
        [SIGN, /\bMC-?10\b/i, undefined, IN_TEXT],
      ),
      ...NO_BLANKS,
      ...RND_OF_ZERO,
      ...CLEAR_WITH_SIZE,
    ],
  },
};

function language(): Language {
  const map = mc10MemoryMap();
  const strings = stringFunctions(0);
  return {
    grammar: GRAMMAR,
    numbers: {
      exactLimit: 2 ** 32,
      draws: { largest: 1 - 2 ** -32 },
      overflowLimit: OVERFLOW_LIMIT,
      toWhole: "floor",
      sumsWrap: true,
      single: arithmetic("number", "", "num"),
      inexactPower: mc10Pow,
    },
    strings: { ...STRINGS, mostPending: 3 },
    logic: { trueValue: -1, bitwise: true, mistakesChains: true },
    loops: { pairedInText: false, integerVariables: false },
    print: {
      at: partial("at", "opaque", { domain: [between(0, 511)] }),
      atHoldsLine: true,
      printer: DEVICES.printer,
      beforeComma: strings.STR$[0].builtin,
    },
    input: { bareMark: "? ", promptMark: "? ", keepsOld: false },
    data: { runsOn: true },
    errors: { ...TWO_LETTER_ERRORS, missingOperand: "SN", clearTooLow: "FC", clearTooHigh: "FC" },
    functions: {
      ...MATH_FUNCTIONS,
      ...BIT_FUNCTIONS,
      ...strings,
      "TAB(": printControl("tab"),
      RND: giving(
        "single",
        total("rnd", "number", {
          effect: "random",
          meaning: "randomUpTo",
          range: between(0, OVERFLOW_LIMIT),
        }),
        ["number"],
      ),
      POINT: giving(
        "integer",
        partial("point", "number", { effect: "reads", domain: BLOCK, range: whole(-1, 8) }),
        ["number", "number"],
      ),
      INKEY$: giving(
        "string",
        total("inkey", "string", {
          effect: "writes",
          waits: true,
          meaning: "key",
          range: whole(0, 1),
        }),
        [],
      ),
      MEM: giving("integer", total("mem", "number", { range: whole(0, 32767) }), []),
      PEEK: peekIn(map),
      USR,
      VARPTR: varptr("single"),
    },
    commands: [
      ...COMMON_COMMANDS,
      READ,
      POKE,
      { pattern: "CLEAR [ number [ , number ] ]", does: "clear" },
      plain("CLS [ number ]", "cls", { domain: [BYTE] }),
      plain("SET ( number , number , number )", "setPixel", { domain: [...BLOCK, between(0, 8)] }),
      plain("RESET ( number , number )", "resetPixel", { domain: BLOCK }),
      plain("SOUND number , number", "sound", { waits: true, domain: [NOTE, NOTE] }),
      { ...EXEC, pattern: "EXEC" },
      ...machineCode("EXEC", EXEC),
      { pattern: "CONT", error: "CN" },
      list("LLIST"),
      { pattern: "CSAVE [ string ]", ignored: "the program is not saved" },
      { pattern: "SKIPF [ string ]", ignored: "there is no tape to wind on" },
      ...words("CSAVE CLOAD").map(unsupportedCommand),
    ],
    memory: { model: () => ({ map, interpreter: MC10_INTERPRETER, routines: {} }) },
    onIndex: ON_INDEX,
    parametersAreGlobal: true,
    idioms: {
      ...IDIOMS,
      blockColours: ["green", "yellow", "blue", "red", "buff", "cyan", "magenta", "orange"],
      powerByVariable: partial("powByVariable", "number"),
      randomInteger: { ...IDIOMS.randomInteger, isDraw: (argument) => argument === 0 },
    },
  };
}
