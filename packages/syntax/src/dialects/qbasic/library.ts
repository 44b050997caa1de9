// QBasic's functions and statements, as far as they differ from GW-BASIC's.
import type { Builtin } from "../../builtin.ts";
import { between, INTEGERS, partial, total, whole } from "../builtins.ts";
import type { Command, Dialect, Signature } from "../dialect.ts";
import { unsupportedCommand, unsupportedFunction } from "../shared/extended.ts";
import {
  each,
  giving,
  inBothModes,
  MATH_FUNCTIONS,
  plain,
  READ,
  TO_INTEGER,
} from "../shared/microsoft.ts";
import { fileCommands, fileFunctions } from "./files.ts";

export const LONGEST_STRING = 32767;
export const LONGS = whole(-(2 ** 31), 2 ** 31 - 1);
export const CINT = { ...TO_INTEGER, name: "cint", takesWide: true };
export const CLNG = partial("clng", "number", { meaning: "whole", range: LONGS, takesWide: true });

/** Words that QBasic leaves free as names. */
export const ONLY_IN_GWBASIC =
  /^(AUTO|CONT|DELETE|EDIT|EXTERR|FN|LCOPY|LLIST|LOAD|MERGE|MOTOR|NEW|RENUM|SAVE|USR\d?)$/;

const LENGTHS = whole(0, LONGEST_STRING);
const DIGITS = { range: whole(1, 11) };
const COUNT = between(0, LONGEST_STRING);
const PLACE = between(1, LONGEST_STRING);

/** It works at the precision of its argument. */
function mathematical(keyword: keyof typeof MATH_FUNCTIONS): [string, Signature[]] {
  return [keyword, each({ gives: "same" }, inBothModes(keyword))];
}

function onText(name: string): Signature[] {
  return giving("string", total(name, "string"), ["string"]);
}

function bound(name: string): Signature[] {
  const builtin = partial(name, "number", { effect: "reads", range: INTEGERS });
  return giving("integer", builtin, ["any"], ["any", "number"]);
}

export function qbasicFunctions(inherited: Dialect["functions"]): Dialect["functions"] {
  /** GW-BASIC's function, with other limits. */
  function limited(keyword: string, limits: Partial<Builtin>): [string, Signature[]] {
    const limit = (old: Signature): Signature => ({
      ...old,
      builtin: old.builtin && { ...old.builtin, ...limits },
    });
    return [keyword, inherited[keyword].map(limit)];
  }

  /** With room for long strings. */
  function lengthened(
    keyword: string,
    ...domain: Builtin["domain"] & object
  ): [string, Signature[]] {
    return limited(keyword, { domain, range: LENGTHS });
  }

  return {
    ...Object.fromEntries([
      ...Object.entries(inherited).filter(([name]) => !ONLY_IN_GWBASIC.test(name)),
      ...(["SQR", "LOG", "EXP", "SIN", "COS", "TAN", "ATN"] as const).map(mathematical),
      lengthened("LEN"),
      lengthened("LEFT$", undefined, COUNT),
      lengthened("RIGHT$", undefined, COUNT),
      lengthened("MID$", undefined, PLACE, COUNT),
      lengthened("INSTR", PLACE),
      lengthened("SPACE$", COUNT),
      ...["TAB(", "SPC("].map((name) => limited(name, { domain: [INTEGERS] })),
      ...["VARPTR", "VARSEG", "SADD"].map((name) => unsupportedFunction(name, "unused")),
    ]),
    STRING$: (["string", "number"] as const).flatMap((parameter) => {
      const domain = [COUNT, parameter === "string" ? PLACE : INTEGERS];
      return giving("string", partial("stringOf", "string", { domain, meaning: "repeated" }), [
        "number",
        parameter,
      ]);
    }),
    UCASE$: onText("upper"),
    LCASE$: onText("lower"),
    LTRIM$: onText("trimStart"),
    RTRIM$: onText("trimEnd"),
    VAL: giving("double", partial("val", "number"), ["string"]),
    HEX$: [
      ...giving("string", total("hex", "string", DIGITS), ["integer"]),
      ...giving("string", partial("hexLong", "string", DIGITS), ["number"]),
    ],
    OCT$: [
      ...giving("string", total("oct", "string", DIGITS), ["integer"]),
      ...giving("string", partial("octLong", "string", DIGITS), ["number"]),
    ],
    CINT: giving("integer", CINT, ["number"]),
    CLNG: giving("double", CLNG, ["number"]),
    MKL$: giving("string", partial("mkl", "string"), ["number"]),
    MKS$: giving("string", partial("mks", "string"), ["number"]),
    MKD$: giving("string", total("mkd", "string"), ["number"]),
    MKSMBF$: giving("string", partial("mksMbf", "string"), ["number"]),
    MKDMBF$: giving("string", partial("mkdMbf", "string"), ["number"]),
    CVL: giving("double", partial("cvl", "number", { range: LONGS }), ["string"]),
    CVD: giving("double", partial("cvd", "number"), ["string"]),
    CVSMBF: giving("single", partial("cvsMbf", "number"), ["string"]),
    CVDMBF: giving("double", partial("cvdMbf", "number"), ["string"]),
    LBOUND: bound("lbound"),
    UBOUND: bound("ubound"),
    ...fileFunctions(),
    INPUT$: [
      inherited.INPUT$[0],
      ...giving("string", partial("fileBytes", "string", { effect: "writes", range: LENGTHS }), [
        "number",
        "number",
      ]),
    ],
  };
}

const REPLACED =
  /^(RANDOMIZE .|READ|LIST|CHAIN|COMMON|CALL|ERASE|OPTION|TRON|TROFF|DEF USR|SOUND ON|BEEP ON)/;

const ELEMENT = "array [ ( unused ) ]";

/** A builtin that yields a variable's new text, of any length. */
function unbounded(builtin: Builtin | undefined): Builtin | undefined {
  return builtin && { ...builtin, range: undefined };
}

function adapted(command: Command): Command {
  const { pattern, does, builtin, inPlace, reads } = command;
  if (does === "update")
    return { ...command, builtin: unbounded(builtin), inPlace: unbounded(inPlace) };
  // An image may start at any element, of an array of any rank.
  if (pattern.includes(ELEMENT))
    return { ...command, pattern: pattern.replace(ELEMENT, "array [ ( unused { , unused } ) ]") };
  return reads ? { ...command, reads: { ...reads, string: unbounded(reads.string) } } : command;
}

export function qbasicCommands(inherited: Command[]): Command[] {
  return [
    READ,
    { pattern: "RANDOMIZE number", builtin: total("randomize", "void", { effect: "random" }) },
    plain("SLEEP [ number ]", "sleep", { waits: true, fails: false }),
    ...fileCommands(),
    unsupportedCommand("CHAIN"),
    ...["TRON", "TROFF"].map((pattern) => ({ pattern, ignored: "only the editor shows a trace" })),
    ...inherited
      .filter(
        ({ pattern }) => !REPLACED.test(pattern) && !ONLY_IN_GWBASIC.test(pattern.split(" ")[0]),
      )
      .map(adapted),
  ];
}
