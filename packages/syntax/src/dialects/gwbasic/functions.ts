import type { Builtin } from "../../builtin.ts";
import { between, BYTE, partial, SIXTEEN_BITS, total, whole } from "../builtins.ts";
import type { BasicType, Dialect, Parameter, Signature } from "../dialect.ts";
import { EXTENDED_FUNCTIONS, repetition, unsupportedFunction } from "../shared/extended.ts";
import { HARDWARE_FUNCTIONS } from "../shared/intel.ts";
import { varptr } from "../shared/micro.ts";
import {
  BIT_FUNCTIONS,
  bitwise,
  LENGTHS,
  MATH_FUNCTIONS,
  POS,
  printControl,
  signature,
  stringFunctions,
} from "../shared/microsoft.ts";

function forms(gives: BasicType, builtin: Builtin, ...lists: Parameter[][]): Signature[] {
  return lists.map((takes) => signature(takes, gives, builtin));
}

/** Dividing by zero goes on with the largest single, so only other divisors give an integer. */
function integerDivision(name: string): Signature[] {
  const takes: Parameter[] = ["number", "number"];
  const safely = partial(name, "number", { domain: [SIXTEEN_BITS], range: whole(-32768, 32768) });
  return [
    {
      takes,
      gives: "integer",
      builtin: safely,
      when: ([, divisor = 0]) => divisor >= 1 && divisor <= SIXTEEN_BITS.max,
    },
    {
      takes,
      gives: "single",
      builtin: partial(name, "number", { range: whole(-(2 ** 127), 2 ** 127) }),
    },
  ];
}

const READS = { effect: "reads" } as const;
const CLOCK = { ...READS, waits: true };
const WORD = { domain: [between(-32768, 65535)], range: whole(1, 6) };
const RND = total("rnd", "number", { effect: "random", meaning: "random", range: between(0, 1) });
const POSITION = { range: LENGTHS };

function hosted(name: string, host: string, ...lists: Parameter[][]): Signature[] {
  return forms("single", partial(name, "number", { effect: "writes" }), ...lists).map((form) => ({
    ...form,
    host,
  }));
}

export function gwbasicFunctions(): Dialect["functions"] {
  const machineCode = ["", ..."0123456789"].map((slot): [string, Signature[]] => [
    `USR${slot}`,
    [
      ...unsupportedFunction(`USR${slot}`, "string")[1],
      ...hosted("usr", "machine code", ["number"]).map((form) => ({
        ...form,
        leading: Number(slot),
      })),
    ],
  ]);
  return {
    ...MATH_FUNCTIONS,
    ...BIT_FUNCTIONS,
    ...stringFunctions(0),
    ...EXTENDED_FUNCTIONS,
    STRING$: repetition("stringOf"),
    XOR: bitwise("xor"),
    EQV: bitwise("eqv"),
    IMP: bitwise("imp"),
    "\\": integerDivision("intDiv"),
    MOD: integerDivision("mod"),
    RND: forms("single", RND, [], ["number"]),
    "TAB(": printControl("tab", SIXTEEN_BITS),
    "SPC(": printControl("spc", SIXTEEN_BITS),

    INSTR: [
      signature(["string", "string"], "integer", total("instr", "number", POSITION)),
      signature(
        ["number", "string", "string"],
        "integer",
        partial("instrFrom", "number", { ...POSITION, domain: [between(1, 255)] }),
      ),
    ],
    SPACE$: forms("string", partial("spaces", "string", { domain: [BYTE], range: LENGTHS }), [
      "number",
    ]),
    HEX$: forms("string", partial("hex", "string", WORD), ["number"]),
    OCT$: forms("string", partial("oct", "string", WORD), ["number"]),
    MKI$: forms(
      "string",
      partial("mki", "string", { domain: [SIXTEEN_BITS], range: whole(2, 2) }),
      ["number"],
    ),
    MKS$: forms("string", total("mks", "string", { range: whole(4, 4) }), ["number"]),
    MKD$: forms("string", total("mkd", "string", { range: whole(8, 8) }), ["widened"]),
    CVI: forms("integer", partial("cvi", "number", { range: whole(-32768, 32767) }), ["string"]),
    CVS: forms("single", partial("cvs", "number"), ["string"]),
    CVD: forms("double", partial("cvd", "double"), ["string"]),

    POS,
    CSRLIN: forms("integer", total("csrlin", "number", { ...READS, range: whole(1, 25) }), []),
    SCREEN: forms(
      "integer",
      partial("screenAt", "number", { ...READS, range: whole(0, 255) }),
      ["number", "number"],
      ["number", "number", "number"],
    ),
    LPOS: forms("integer", total("lpos", "number", { ...READS, range: whole(0, 255) }), ["any"]),
    INPUT$: [
      signature(
        ["number"],
        "string",
        partial("inputKeys", "string", {
          effect: "writes",
          waits: true,
          meaning: "answer",
          domain: [between(1, 255)],
          range: whole(1, 255),
        }),
      ),
      signature(
        ["number", "number"],
        "string",
        partial("fileBytes", "string", { effect: "writes", range: whole(1, 255) }),
      ),
    ],
    TIMER: forms("single", total("timer", "number", { ...CLOCK, range: between(0, 86400) }), []),
    TIME$: forms("string", total("time", "string", { ...CLOCK, range: whole(8, 8) }), []),
    DATE$: forms("string", total("date", "string", { ...READS, range: whole(10, 10) }), []),
    FRE: forms("single", total("fre", "number", { ...READS, range: whole(0, 65535) }), ["any"]),
    EOF: forms("integer", partial("eof", "number", { ...READS, range: whole(-1, 0) }), ["number"]),
    LOC: forms("single", partial("loc", "number", { ...READS, range: whole(0, 2 ** 24) }), [
      "number",
    ]),
    LOF: forms("single", partial("lof", "number", { ...READS, range: whole(0, 2 ** 24) }), [
      "number",
    ]),
    PLAY: forms(
      "integer",
      total("pollNotes", "number", { ...READS, waits: true, range: whole(0, 32) }),
      ["unused"],
    ),
    VARPTR: varptr("integer"),
    VARPTR$: forms("string", partial("macroReference", "string"), ["string"], ["number"]),

    ENVIRON$: forms("string", partial("environ", "string", READS), ["string"], ["number"]),

    PEEK: [
      {
        ...signature(
          ["number"],
          "integer",
          partial("peek", "number", { ...READS, range: whole(0, 255) }),
        ),
        host: "memory",
      },
    ],
    INP: HARDWARE_FUNCTIONS.INP,
    POINT: hosted("point", "pixel graphics", ["number"], ["number", "number"]),
    PMAP: hosted("pmap", "pixel graphics", ["number", "number"]),
    PEN: hosted("pen", "a light pen", ["number"]),
    STICK: hosted("stick", "a joystick", ["number"]),
    ERDEV: forms("integer", total("deviceError", "number"), []),
    ERDEV$: forms("string", total("deviceAtFault", "string"), []),
    STRIG: hosted("strig", "a joystick", ["number"]),
    ...Object.fromEntries([
      ...machineCode,
      ...["IOCTL$", "EXTERR"].map((name) => unsupportedFunction(name, "unused")),
    ]),
  };
}
