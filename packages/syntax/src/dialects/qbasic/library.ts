// QBasic's functions and statements, as far as they differ from GW-BASIC's.
import type { Builtin } from "../../builtin.ts";
import { between, INTEGERS, partial, procedure, total, whole } from "../builtins.ts";
import type { BasicType, Command, Dialect, Parameter, Signature } from "../dialect.ts";
import { unsupportedCommand, unsupportedFunction } from "../shared/extended.ts";
import { MATH_FUNCTIONS, READ, signature, TO_INTEGER } from "../shared/microsoft.ts";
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

function form(gives: BasicType, builtin: Builtin, ...takes: Parameter[]): Signature[] {
  return [signature(takes, gives, builtin)];
}

/** It works at the precision of its argument. */
function mathematical(keyword: keyof typeof MATH_FUNCTIONS): [string, Signature[]] {
  const forms: Signature[] = MATH_FUNCTIONS[keyword];
  const plain = forms.filter(({ only }) => only !== "exact");
  return [keyword, plain.map((old) => ({ ...old, gives: "same", only: undefined }))];
}

function onText(name: string): Signature[] {
  return form("string", total(name, "string"), "string");
}

function bound(name: string): Signature[] {
  const builtin = partial(name, "number", { effect: "reads", range: INTEGERS });
  return [...form("integer", builtin, "any"), ...form("integer", builtin, "any", "number")];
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
      return form("string", partial("stringOf", "string", { domain }), "number", parameter);
    }),
    UCASE$: onText("upper"),
    LCASE$: onText("lower"),
    LTRIM$: onText("trimStart"),
    RTRIM$: onText("trimEnd"),
    VAL: form("double", partial("val", "number"), "string"),
    HEX$: [
      ...form("string", total("hex", "string", DIGITS), "integer"),
      ...form("string", partial("hexLong", "string", DIGITS), "number"),
    ],
    OCT$: [
      ...form("string", total("oct", "string", DIGITS), "integer"),
      ...form("string", partial("octLong", "string", DIGITS), "number"),
    ],
    CINT: form("integer", CINT, "number"),
    CLNG: form("double", CLNG, "number"),
    MKL$: form("string", partial("mkl", "string"), "number"),
    MKS$: form("string", partial("mks", "string"), "number"),
    MKD$: form("string", total("mkd", "string"), "number"),
    MKSMBF$: form("string", partial("mksMbf", "string"), "number"),
    MKDMBF$: form("string", partial("mkdMbf", "string"), "number"),
    CVL: form("double", partial("cvl", "number", { range: LONGS }), "string"),
    CVD: form("double", partial("cvd", "number"), "string"),
    CVSMBF: form("single", partial("cvsMbf", "number"), "string"),
    CVDMBF: form("double", partial("cvdMbf", "number"), "string"),
    LBOUND: bound("lbound"),
    UBOUND: bound("ubound"),
    ...fileFunctions(),
    INPUT$: [
      inherited.INPUT$[0],
      ...form(
        "string",
        partial("fileBytes", "string", { effect: "writes", range: LENGTHS }),
        "number",
        "number",
      ),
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
    { pattern: "SLEEP [ number ]", builtin: procedure("sleep", { waits: true, fails: false }) },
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
