import {
  singlePow,
  TRS80_GLYPHS,
  TRS80_INTERPRETER,
  trs80MemoryMap,
} from "@ungoto/runtime/machines";
import { between, partial, procedure, total, whole } from "../builtins.ts";
import type { Command, DialectRecord, Language, Signature } from "../dialect.ts";
import type { DialectName } from "../names.ts";
import type { Profile } from "../profile.ts";
import {
  CLEAR_WITH_SIZE,
  CLS_AND_INKEY,
  clues,
  EXTENDED_WORDS,
  FN_AND_ATN,
  FRAIL,
  HINT,
  IN_TEXT,
  INTEGER_MARKS,
  memory,
  NO_BLANKS,
  number,
  RND_OF_ZERO,
  SIGN,
  statement,
  TANDY_WORDS,
} from "../shared/clues.ts";
import {
  CINT,
  DEVICES,
  DOUBLES,
  EXTENDED_COMMANDS,
  EXTENDED_FUNCTIONS,
  repetition,
  TRAPPING,
  unsupportedCommand,
} from "../shared/extended.ts";
import { HARDWARE_FUNCTIONS, OUT } from "../shared/intel.ts";
import { peekIn, POKE, varptr } from "../shared/micro.ts";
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
  plain,
  POS,
  printControl,
  stringFunctions,
  STRINGS,
  TWO_LETTER_ERRORS,
  words,
} from "../shared/microsoft.ts";
import {
  DOWN,
  FROM_ZERO,
  HOMES,
  LEFT,
  NEW_LINE,
  RIGHT,
  RUBS_OUT,
  UP,
  USUAL,
} from "../shared/traits.ts";
import { withDisk } from "./disk.ts";

const NEEDS_DISK = {
  error: "L3",
  caveat: "It needs Disk BASIC, which a listing gets if it is detected as a TRS-80's.",
};
const PIXEL = [between(0, 127), between(0, 47)];

/** Where the line of the last error is kept. */
const ERROR_LINE = [16618, 16619];

const MEMORY_FREE = { effect: "reads", range: whole(0, 65535) } as const;

/** TRS-80 Model I Level II BASIC, which is the cassette machine's. */
export const trs80: DialectRecord = {
  title: "TRS-80",
  tokens: {
    keywords: words(`
      END FOR RESET SET CLS CMD RANDOM NEXT DATA INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN
      REM STOP ELSE TRON TROFF DEFSTR DEFINT DEFSNG DEFDBL LINE EDIT ERROR RESUME OUT ON OPEN FIELD
      GET PUT CLOSE LOAD MERGE NAME KILL LSET RSET SAVE SYSTEM LPRINT DEF POKE PRINT CONT LIST LLIST
      DELETE AUTO CLEAR CLOAD CSAVE NEW TAB( TO FN USING VARPTR USR ERL ERR STRING$ INSTR POINT
      TIME$ MEM INKEY$ THEN NOT STEP + - * / [ AND OR > = < SGN INT ABS FRE INP POS SQR RND LOG EXP
      COS SIN TAN ATN PEEK CVI CVS CVD EOF LOC LOF MKI$ MKS$ MKD$ CINT CSNG CDBL FIX LEN STR$ VAL
      ASC CHR$ LEFT$ RIGHT$ MID$`),
    aliases: { "?": "PRINT", "'": "REM", "[": "^", "^": "^" },
    wholeWords: false,
    spaced: ["GOTO"],
    significantLetters: 2,
    suffixes: "$%!#",
    radixLiterals: true,
    checksIntegerMark: true,
    highestLine: 65529,
  },
  typing: { power: "[", glyphOf: (byte) => (byte < 128 ? undefined : TRS80_GLYPHS[byte]) },
  language,
  traits: {
    ...USUAL,
    arithmetic: "Level II",
    digits: 6,
    columns: 64,
    zone: 16,
    screen: { address: 15360, rows: 16 },
    smallLetters: "capitals",
    controls: {
      ...Object.fromEntries(
        Array.from({ length: 64 }, (_, count) => [192 + count, `prints ${count} blanks`]),
      ),
      ...{ 8: RUBS_OUT, 10: NEW_LINE, 13: NEW_LINE, 23: "switches to wide characters" },
      ...{ 24: LEFT, 25: RIGHT, 26: DOWN, 27: UP, 28: HOMES, 29: "moves to the start of the row" },
      ...{ 30: "clears the rest of the row", 31: "clears the rest of the screen" },
    },
    meanings: {
      ...FROM_ZERO,
      POINT: "tells whether a block is lit on a grid of 128 by 48",
      RESET: "clears a block on a grid of 128 by 48",
      ERR: "is twice the error's number, less 2",
      POS: "counts columns from 0",
    },
  },
  detection: {
    rank: 5,
    clues: () => [
      ...EXTENDED_WORDS,
      ...CLS_AND_INKEY,
      ...TANDY_WORDS,
      ...clues(
        [SIGN, /(?<=@ ?)(?:5[2-9]\d|[6-9]\d\d|10[012]\d)(?= ?[,+])/, "PRINT@ past 511"],
        [HINT, /@[^,:]*(?:\* ?64(?!\d)|(?<!\d)64 ?\*)[^,:/]*,/, "PRINT@ in rows of 64"],
        [SIGN, /(?<![A-Z])SET ?\((?:[^(),:]|\([^()]*\))+,(?:[^(),:]|\([^()]*\))+\)/, "SET(x,y)"],
        [SIGN, statement('RANDOM(?!I)|CMD(?= ?")')],
        [SIGN, number("15360|16383|14400"), "the TRS-80's screen or keyboard address"],
        [
          SIGN,
          memory(
            "143[1-9]\\d|15[4-9]\\d\\d|16[012]\\d\\d|1639[67]|1641[67]|1652[67]|1655[3]|1656[12]",
          ),
        ],
        [SIGN, /^[^\]]*[\w)] ?\[ ?[\w(.-][^\]]*$/, "[ for a power", FRAIL],
        [HINT, /[\u{1fb00}-\u{1fb3b}]/u, "sextant graphics", IN_TEXT],
        [HINT, /CHR\$ ?\( ?23 ?\)/],
        [HINT, /\b(?:TRS-?80|LEVEL[ -](?:II|2) BASIC|TRSDOS|NEWDOS|LDOS)\b/i, undefined, IN_TEXT],
        [HINT, /"[A-Z][A-Z\d]*\/(?:BAS|TXT|CMD)\b/i, "a file name with a slash", IN_TEXT],
      ),
      ...NO_BLANKS,
      ...FN_AND_ATN,
      ...RND_OF_ZERO,
      ...CLEAR_WITH_SIZE,
      ...INTEGER_MARKS,
    ],
  },
};

function language(profile: Profile & { name: DialectName }): Language {
  const map = trs80MemoryMap();
  const diskCommands = words(
    "DEF LINE CMD OPEN FIELD GET PUT CLOSE LOAD MERGE NAME KILL LSET RSET SAVE",
  ).map((keyword): Command => ({ pattern: `${keyword} ...`, ...NEEDS_DISK }));
  const diskFunctions = words("FN & INSTR TIME$ CVI CVS CVD EOF LOC LOF MKI$ MKS$ MKD$").map(
    (keyword): [string, Signature[]] => [
      keyword,
      [0, 1, 2, 3].map((count) => ({
        takes: new Array(count).fill("any"),
        gives: "single",
        ...NEEDS_DISK,
      })),
    ],
  );
  const levelTwo: Language = {
    grammar: { ...GRAMMAR, thenIsOptional: true },
    numbers: {
      exactLimit: 2 ** 24,
      draws: { largest: 1 - 2 ** -24 },
      overflowLimit: OVERFLOW_LIMIT,
      toWhole: "floor",
      single: arithmetic("number", "", "num"),
      inexactPower: singlePow,
      toInteger: CINT,
      double: DOUBLES,
    },
    strings: { ...STRINGS, mostPending: 10 },
    logic: { trueValue: -1, bitwise: true },
    loops: { pairedInText: false, integerVariables: true, commaSeeksLoop: true },
    print: { ...DEVICES, at: partial("at", "opaque", { domain: [between(0, 1023)] }) },
    input: { bareMark: "? ", promptMark: "? ", keepsOld: true },
    data: {},
    errors: { ...TWO_LETTER_ERRORS, noResume: "NR", clearTooLow: "FC", clearTooHigh: "OV" },
    functions: {
      ...MATH_FUNCTIONS,
      ...BIT_FUNCTIONS,
      ...stringFunctions(0),
      ...EXTENDED_FUNCTIONS,
      ...HARDWARE_FUNCTIONS,
      ...Object.fromEntries(diskFunctions),
      "TAB(": printControl("tab"),
      STRING$: repetition("stringOf"),
      POS,
      RND: giving(
        "single",
        partial("rnd", "number", {
          effect: "random",
          meaning: "randomUpTo",
          domain: [between(0, 32767)],
          range: between(0, 32768),
        }),
        ["number"],
      ),
      POINT: giving(
        "integer",
        partial("point", "number", { effect: "reads", domain: PIXEL, range: whole(-1, 0) }),
        ["number", "number"],
      ),
      PEEK: peekIn(map),
      VARPTR: varptr("integer"),
      MEM: giving("single", total("mem", "number", MEMORY_FREE), []),
      FRE: giving("single", total("fre", "number", MEMORY_FREE), ["any"]),
    },
    commands: [
      ...COMMON_COMMANDS,
      ...EXTENDED_COMMANDS,
      ...diskCommands,
      { pattern: "CLEAR [ number ]", does: "clear" },
      plain("CLS", "cls", { fails: false }),
      plain("RANDOM", "random", { effect: "random", fails: false }),
      plain("SET ( number , number )", "setPixel", { domain: PIXEL }),
      plain("RESET ( number , number )", "resetPixel", { domain: PIXEL }),
      POKE,
      OUT,
      { pattern: "SYSTEM", does: "end" },
      { pattern: "CONT", error: "CN" },
      { pattern: "CSAVE any", ignored: "the program is not saved" },
      ...["CLOAD", "PRINT #", "INPUT #"].map(unsupportedCommand),
    ],
    memory: {
      model: () => ({ map, interpreter: TRS80_INTERPRETER, routines: {} }),
      storedAs: { ELSE: ":\x95", "'": ":\x93\xfb", "^": "\xd1", "[": "\xd1" },
    },
    onIndex: ON_INDEX,
    parametersAreGlobal: true,
    tracing: { marks: ["<", ">"] },
    trapping: {
      ...TRAPPING,
      readsLine: (builtin, address) =>
        TRAPPING.readsLine(builtin, address) ||
        (builtin === "peek" && ERROR_LINE.includes(address ?? 0)),
      overflowUnwinds: true,
      forget: procedure("forgetHandler", { fails: false }),
    },
    idioms: {
      ...IDIOMS,
      randomInteger: { ...IDIOMS.randomInteger, isDraw: (argument) => argument === 0 },
    },
  };
  return { ...levelTwo, withDisk: withDisk({ ...profile, ...levelTwo }, NEEDS_DISK.error) };
}
