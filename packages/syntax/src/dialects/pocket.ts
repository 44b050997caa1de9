import { PI, POCKET_GLYPHS, ROOT } from "@ungoto/runtime/machines";
import type { Builtin, Range } from "../builtin.ts";
import { between, partial, procedure, total, UNSUPPORTED, whole } from "./builtins.ts";
import type { Dialect, DialectRecord, Language, Signature } from "./dialect.ts";
import { clues, FRAIL, PROOF, SIGN, statement } from "./shared/clues.ts";
import {
  arithmetic,
  giving,
  IDIOMS,
  MATH_FUNCTIONS,
  ON_INDEX,
  plain,
  STRINGS,
  words,
} from "./shared/microsoft.ts";
import { USUAL } from "./shared/traits.ts";

const LARGEST = 9.999999999e99;
const NOT_NEGATIVE = between(0, LARGEST);
const POSITIVE = between(1e-99, LARGEST);
const UNIT = between(-1, 1);
const LOOP_RANGE = whole(-999, 999);

/** What the statements that only this machine has are lowered to. */
export const POCKET_BUILTINS = {
  using: procedure("using"),
  pause: total("pause", "void", { effect: "writes", waits: true }),
  unanswered: total("unanswered", "boolean", { effect: "reads" }),
  keyPressed: total("keyPressed", "boolean", { effect: "reads" }),
  nextKey: total("nextKey", "string", { effect: "writes", waits: true, meaning: "answer" }),
  continued: total("continued", "boolean", { effect: "writes", waits: true }),
  beginLoop: total("beginLoop", "void", { effect: "writes" }),
  stepOf: partial("stepOf", "number", { effect: "writes", range: LOOP_RANGE }),
  loopToRepeat: total("loopToRepeat", "number", { effect: "writes" }),
  clearCells: procedure("clearCells", { fails: false }),
  saveCells: procedure("saveCells"),
  loadCells: procedure("loadCells"),
  lineNumber: total("Math.trunc", "number", { meaning: "truncate" }),
} satisfies Record<string, Builtin>;

/** The keys that start a program in DEF mode. */
export const DEFINABLE_KEYS = "ASDFGHJKL=ZXCVBNM ";

/** These read the angle unit. */
function trigonometric(name: string, range?: Range, domain?: Range): Signature[] {
  const fails = !range || domain !== undefined;
  return giving(
    "single",
    total(name, "number", { effect: "reads", fails, range, domain: domain && [domain] }),
    ["number"],
  );
}

function loopBound(name: string, domain?: Range[]): Signature[] {
  return giving(
    "single",
    partial(name, "number", { meaning: "truncate", range: LOOP_RANGE, domain }),
    ["number"],
  );
}

function angleUnit(keyword: string): Dialect["commands"][number] {
  return { pattern: keyword, builtin: total(keyword.toLowerCase(), "void", { effect: "writes" }) };
}

const { INT, ABS, SGN, SQR } = MATH_FUNCTIONS;

/** The TRS-80 Pocket Computer PC-1, which is Sharp's PC-1211, as its manual describes it. */
export const pocket: DialectRecord = {
  title: "Pocket computer",
  tokens: {
    // A shortened keyword stands for the first of these that begins with its letters.
    keywords: words(`
      PRINT PAUSE INPUT IF GOTO GOSUB RETURN REM FOR THEN TO STOP STEP NEXT END LET BEEP USING
      CLEAR AREAD DEGREE RADIAN GRAD CHAIN CSAVE CLOAD SIN COS TAN ASN ACS ATN LOG LN EXP SQR DMS
      DEG INT ABS SGN + - * / ^ <= >= <> < > =`),
    aliases: { "[SQR]": "SQR", [ROOT]: "SQR", "[PI]": "PI", [PI]: "PI" },
    wholeWords: false,
    spaced: [],
    oneLetterNames: true,
    significantLetters: 1,
    suffixes: "$",
    highestLine: 999,
  },
  typing: { glyphOf: (byte) => (byte < 128 ? undefined : POCKET_GLYPHS[byte]) },
  language,
  traits: {
    ...USUAL,
    arithmetic: "decimal",
    digits: 10,
    angles: "degrees",
    wholeLoops: true,
    shorthand: true,
    lowestSubscript: 1,
    columns: 24,
    zone: 12,
    padsNumbers: false,
    smallLetters: "capitals",
    controls: {},
    meanings: { LOG: "is the logarithm to base 10" },
  },
  detection: {
    rank: 7,
    isUnlikely: true,
    clues: () =>
      clues(
        [PROOF, /^:? ?" +" ?:? ?[A-Z]/, "a quoted label"],
        [PROOF, /(?:GOTO|GOSUB|THEN) ?" +"(?= ?(?::|$))/, "a jump to a label"],
        [PROOF, /\[(?:E|PI|SQR)\]|√/],
        [PROOF, statement('PAUSE(?= ?")|AREAD|(?:DEGREE|RADIAN)(?= ?(?::|$))')],
        [SIGN, /\bIF (?:(?!THEN)[^:])+ LET /, "IF with LET and no THEN", FRAIL],
        [SIGN, /\b(?:SIN|COS|INT|ABS|LN) [A-Z\d]\b/, "a function with no brackets", FRAIL],
        [PROOF, statement("BEEP ?\\d+(?![\\d,])")],
      ),
  },
};

function language(): Language {
  return {
    grammar: {
      precedence: { "^": 90, "*": 70, "/": 70, "+": 40, "-": 40, "=": 30 },
      unaryPrecedence: { "-": 80, NOT: 0 },
      thenIsOptional: true,
      missingLineIsZero: false,
    },
    numbers: {
      exactLimit: 9_999_999_999,
      overflowLimit: LARGEST,
      toWhole: "floor",
      readsAsWritten: true,
      single: arithmetic("number", "", "Number.parseFloat"),
    },
    strings: { ...STRINGS, limit: 7 },
    logic: { trueValue: 1, bitwise: false, stringConditions: true },
    loops: { pairedInText: false, integerVariables: false },
    print: { showsAtOnce: true },
    input: { bareMark: "?", promptMark: "", commaAfterPrompt: true, keepsOld: true },
    data: {},
    errors: {
      syntax: "ERROR 1",
      missingOperand: "ERROR 1",
      typeMismatch: "ERROR 1",
      undefinedLine: "ERROR 2",
      outOfMemory: "ERROR 4",
      nextWithoutFor: "ERROR 3",
      returnWithoutGosub: "ERROR 3",
    },
    functions: {
      "^": MATH_FUNCTIONS["^"],
      INT,
      ABS,
      SGN,
      SQR: SQR.map((form) =>
        form.only === "exact"
          ? {
              ...form,
              builtin: partial("sqr", "number", {
                domain: [NOT_NEGATIVE],
                range: NOT_NEGATIVE,
                meaning: "squareRoot",
              }),
            }
          : { ...form, builtin: total("Math.sqrt", "number", { meaning: "squareRoot" }) },
      ),
      PI: giving("single", total("pi", "number", { range: between(3.14, 3.15) }), []),
      LN: giving("single", partial("ln", "number", { domain: [POSITIVE] }), ["number"]),
      LOG: giving("single", partial("log10", "number", { domain: [POSITIVE] }), ["number"]),
      EXP: giving(
        "single",
        partial("exp", "number", { domain: [between(-LARGEST, 230)], range: NOT_NEGATIVE }),
        ["number"],
      ),
      SIN: trigonometric("sin", UNIT),
      COS: trigonometric("cos", UNIT),
      TAN: trigonometric("tan"),
      ASN: trigonometric("asn", between(-100, 100), UNIT),
      ACS: trigonometric("acs", between(0, 200), UNIT),
      ATN: trigonometric("atn", between(-100, 100)),
      DMS: giving("single", total("dms", "number"), ["number"]),
      DEG: giving("single", total("deg", "number"), ["number"]),
      // FOR passes its limit and its step through these.
      TO: loopBound("loopLimit", [LOOP_RANGE]),
      STEP: loopBound("loopStep"),
    },
    commands: [
      { pattern: "END", does: "end" },
      { pattern: "STOP", does: "end", breaks: true },
      { pattern: "CLEAR", does: "clear" },
      plain("BEEP number", "beep", { fails: false, waits: true }),
      ...["DEGREE", "RADIAN", "GRAD"].map(angleUnit),
      {
        pattern: "AREAD target",
        reads: {
          number: partial("displayedNumber", "number", { effect: "reads" }),
          string: total("displayedString", "string", { effect: "reads" }),
        },
      },
      { pattern: "CSAVE ...", ignored: "the program is not saved" },
      { pattern: "PRINT # string [ ; target ]", builtin: POCKET_BUILTINS.saveCells },
      { pattern: "INPUT # string [ ; target ]", builtin: POCKET_BUILTINS.loadCells },
      ...["CHAIN", "CLOAD"].map((statement) => ({
        pattern: `${statement} 'Loading a program' ...`,
        builtin: UNSUPPORTED,
        caveat:
          "Programs are not loaded from tape. The program stops if it comes to this statement.",
        does: "end" as const,
      })),
    ],
    onIndex: ON_INDEX,
    parametersAreGlobal: false,
    cells: {
      count: 204,
      letter: (name, cell) => total(name, "number", { constant: true, range: whole(cell, cell) }),
    },
    idioms: { delay: IDIOMS.delay, expose: total("expose", "void", { effect: "writes" }) },
  };
}
