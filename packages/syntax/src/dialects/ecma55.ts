import type { Builtin } from "../builtin.ts";
import { between, partial, RESTORE, total } from "./builtins.ts";
import type { DialectRecord, Language, Signature } from "./dialect.ts";
import {
  arithmetic,
  GRAMMAR,
  IDIOMS,
  MATH_FUNCTIONS,
  ON_INDEX,
  printControl,
  READ,
  signature,
  STRINGS,
  words,
} from "./shared/microsoft.ts";
import { FROM_ONE, USUAL } from "./shared/traits.ts";

const LARGEST = 1.797e308;

/** Numbers are doubles in both modes, so the form for native mode serves both. */
function inBothModes(keyword: keyof typeof MATH_FUNCTIONS): [string, Signature[]] {
  const forms: Signature[] = MATH_FUNCTIONS[keyword];
  return [
    keyword,
    forms.filter(({ only }) => only !== "exact").map((form) => ({ ...form, only: undefined })),
  ];
}

const SHARED = ["^", "INT", "ABS", "SGN", "SQR", "LOG", "SIN", "COS", "TAN", "ATN"] as const;

const EXP = partial("exp", "number", {
  domain: [between(-Infinity, 709)],
  range: between(0, Infinity),
});
const RND: Builtin = total("rnd", "number", {
  effect: "random",
  meaning: "random",
  range: between(0, 1),
});

/** Minimal BASIC. Conversion takes more than the standard; `check` holds a listing to it. */
export const ecma55: DialectRecord = {
  title: "ECMA-55",
  tokens: {
    keywords: words(`
      BASE DATA DEF DIM END FOR GOTO GOSUB IF INPUT LET NEXT ON OPTION PRINT RANDOMIZE READ REM
      RESTORE RETURN STEP STOP THEN TO TAB( FN + - * / ^ > = < ABS ATN COS EXP INT LOG RND SGN SIN
      SQR TAN`),
    aliases: {},
    wholeWords: false,
    spaced: ["GOTO", "GOSUB", "TAB("],
    significantLetters: 40,
    suffixes: "$",
    highestLine: 9999,
  },
  language,
  traits: {
    ...USUAL,
    arithmetic: "IEEE double",
    digits: 15,
    testsFirst: true,
    survivesDivision: true,
    columns: 80,
    zone: 16,
    controls: {},
    meanings: FROM_ONE,
  },
};

function language(): Language {
  return {
    isMinimalBasic: true,
    grammar: { ...GRAMMAR, missingLineIsZero: false, typedFunctions: true, hasDeclarations: true },
    numbers: {
      exactLimit: 2 ** 53,
      draws: { largest: 1 - 2 ** -32 },
      overflowLimit: LARGEST,
      toWhole: "round",
      readsAsWritten: true,
      areDoubles: true,
      single: arithmetic("number", "", "num"),
    },
    strings: STRINGS,
    logic: { trueValue: -1, bitwise: false },
    loops: { pairedInText: true, integerVariables: false, zeroStepIsEndless: true },
    print: { tabEndsLine: true },
    input: { bareMark: "? ", promptMark: "? ", keepsOld: false },
    data: { trimsEnd: true },
    errors: {
      syntax: "Syntax error",
      missingOperand: "Syntax error",
      typeMismatch: "Type mismatch",
      undefinedLine: "No such line",
      outOfMemory: "Out of memory",
      nextWithoutFor: "NEXT without FOR",
      forWithoutNext: "FOR without NEXT",
      returnWithoutGosub: "RETURN without GOSUB",
      onOutOfRange: "ON index out of range",
    },
    functions: {
      ...Object.fromEntries(SHARED.map(inBothModes)),
      EXP: [signature(["number"], "single", EXP)],
      RND: [signature([], "single", RND)],
      "TAB(": printControl("tab", between(1, Infinity)),
    },
    commands: [
      { pattern: "END", does: "end" },
      { pattern: "STOP", does: "end" },
      { pattern: "RESTORE", builtin: RESTORE },
      READ,
      { pattern: "RANDOMIZE", builtin: total("randomize", "void", { effect: "random" }) },
      {
        pattern: "OPTION BASE number",
        builtin: total("optionBase", "void", { effect: "writes" }),
        when: ([base]) => base === 0 || base === 1,
        does: "optionBase",
      },
    ],
    onIndex: ON_INDEX,
    parametersAreGlobal: false,
    idioms: { randomInteger: IDIOMS.randomInteger, divide: { single: partial("div", "number") } },
  };
}
