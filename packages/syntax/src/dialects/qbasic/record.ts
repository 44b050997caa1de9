import { total } from "../builtins.ts";
import type { DialectRecord, Language } from "../dialect.ts";
import { words } from "../forms.ts";
import { gwbasic } from "../gwbasic/record.ts";
import { IDIOMS } from "../shared/base.ts";
import { statement } from "../shared/clues.ts";
import { DOUBLES, TRAPPING } from "../shared/extended.ts";
import {
  CLNG,
  CINT,
  LONGEST_STRING,
  ONLY_IN_GWBASIC,
  qbasicCommands,
  qbasicFunctions,
} from "./library.ts";

const OWN_KEYWORDS = words(`
  ANY AS CASE CONST DECLARE DEFLNG DO DOUBLE ELSEIF EXIT FUNCTION INTEGER IS LONG LOOP REDIM SELECT
  SHARED SINGLE SLEEP STATIC STRING SUB TYPE UNTIL
  VARSEG SADD UCASE$ LCASE$ LTRIM$ RTRIM$ CLNG MKL$ MKSMBF$ MKDMBF$ CVL CVSMBF CVDMBF LBOUND UBOUND
  SEEK FILEATTR FREEFILE`);

const KEYWORDS = [...gwbasic.tokens.keywords, ...OWN_KEYWORDS].filter(
  (keyword) => !ONLY_IN_GWBASIC.test(keyword),
);

/** MS-DOS QBasic 1.1. */
export const qbasic: DialectRecord = {
  title: "QBasic",
  // A row with no number of its own is known by its place in the file.
  tokens: {
    ...gwbasic.tokens,
    keywords: KEYWORDS,
    hasLabels: true,
    suffixes: "$%!#&",
    highestLine: 999_999,
  },
  typing: { letters: "kept", glyphOf: gwbasic.typing?.glyphOf },
  language,
  traits: {
    ...gwbasic.traits,
    arithmetic: "IEEE single",
    survivesDivision: false,
    localNames: true,
  },
  detection: {
    rank: 8,
    isUnlikely: true,
    like: "gwbasic",
    clues: () => [
      ["sign", /\b(?:[LU]CASE|[LR]TRIM)\$(?= ?\()|\bAS (?:INTEGER|LONG|SINGLE|DOUBLE|STRING)\b/],
      [
        "sign",
        statement("(?:SLEEP|CONST|REDIM|DEFLNG|EXIT (?:FOR|DO)|DO (?:WHILE|UNTIL))\\b(?! ?[$%])"),
      ],
    ],
  },
};

function language(): Language {
  const inherited = gwbasic.language();
  return {
    ...inherited,
    grammar: { ...inherited.grammar, hasBlocks: true },
    numbers: {
      ...inherited.numbers,
      overflowLimit: 3.4028235e38,
      toInteger: CINT,
      // Every number is a plain one. A double is wrapped only to be printed with all its digits.
      double: { ...DOUBLES, fromSingle: total("precise", "opaque", { takesWide: true }) },
    },
    strings: { ...inherited.strings, limit: LONGEST_STRING, ignoreMinus: false },
    print: { ...inherited.print, usingTakesTab: true },
    errors: {
      ...inherited.errors,
      missingOperand: "Expected: expression",
      undefinedLine: "Label not defined",
      outOfMemory: "Expression too complex",
      forWithoutNext: "FOR without NEXT",
    },
    functions: qbasicFunctions(inherited.functions),
    commands: qbasicCommands(inherited.commands),
    trapping: { ...TRAPPING, handlerHasFrame: true },
    chaining: undefined,
    idioms: { randomInteger: IDIOMS.randomInteger, delay: IDIOMS.delay, toWhole: CLNG },
  };
}
