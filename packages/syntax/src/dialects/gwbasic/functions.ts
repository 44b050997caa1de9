import { between, BYTE, partial, SIXTEEN_BITS, total, whole } from "../builtins.ts";
import type { Dialect, Parameter, Signature } from "../dialect.ts";
import { EXTENDED_FUNCTIONS, repetition, unsupportedFunction } from "../shared/extended.ts";
import { HARDWARE_FUNCTIONS } from "../shared/intel.ts";
import { USR, varptr } from "../shared/micro.ts";
import {
  BIT_FUNCTIONS,
  bitwise,
  each,
  giving,
  LENGTHS,
  MATH_FUNCTIONS,
  POS,
  printControl,
  RND,
  stringFunctions,
} from "../shared/microsoft.ts";

/** Dividing by zero goes on with the largest single, so only other divisors give an integer. */
function integerDivision(name: string): Signature[] {
  const takes: Parameter[] = ["number", "number"];
  const safely = partial(name, "number", { domain: [SIXTEEN_BITS], range: whole(-32768, 32768) });
  const anyhow = partial(name, "number", { range: whole(-(2 ** 127), 2 ** 127) });
  const when: Signature["when"] = ([, divisor = 0]) => divisor >= 1 && divisor <= SIXTEEN_BITS.max;
  return [{ takes, gives: "integer", builtin: safely, when }, ...giving("single", anyhow, takes)];
}

const READS = { effect: "reads" } as const;
const CLOCK = { ...READS, waits: true };
const WORD = { domain: [between(-32768, 65535)], range: whole(1, 6) };
const POSITION = { range: LENGTHS };

function hosted(name: string, host: string, ...lists: Parameter[][]): Signature[] {
  return each({ host }, giving("single", partial(name, "number", { effect: "writes" }), ...lists));
}

export function gwbasicFunctions(): Dialect["functions"] {
  const machineCode = ["", ..."0123456789"].map((slot): [string, Signature[]] => [
    `USR${slot}`,
    [...unsupportedFunction(`USR${slot}`, "string")[1], ...each({ leading: Number(slot) }, USR)],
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
    RND: giving("single", RND, [], ["number"]),
    "TAB(": printControl("tab", SIXTEEN_BITS),
    "SPC(": printControl("spc", SIXTEEN_BITS),

    INSTR: [
      ...giving("integer", total("instr", "number", POSITION), ["string", "string"]),
      ...giving(
        "integer",
        partial("instrFrom", "number", { ...POSITION, domain: [between(1, 255)] }),
        ["number", "string", "string"],
      ),
    ],
    SPACE$: giving("string", partial("spaces", "string", { domain: [BYTE], range: LENGTHS }), [
      "number",
    ]),
    HEX$: giving("string", partial("hex", "string", WORD), ["number"]),
    OCT$: giving("string", partial("oct", "string", WORD), ["number"]),
    MKI$: giving(
      "string",
      partial("mki", "string", { domain: [SIXTEEN_BITS], range: whole(2, 2) }),
      ["number"],
    ),
    MKS$: giving("string", total("mks", "string", { range: whole(4, 4) }), ["number"]),
    MKD$: giving("string", total("mkd", "string", { range: whole(8, 8) }), ["widened"]),
    CVI: giving("integer", partial("cvi", "number", { range: whole(-32768, 32767) }), ["string"]),
    CVS: giving("single", partial("cvs", "number"), ["string"]),
    CVD: giving("double", partial("cvd", "double"), ["string"]),

    POS,
    CSRLIN: giving("integer", total("csrlin", "number", { ...READS, range: whole(1, 25) }), []),
    SCREEN: giving(
      "integer",
      partial("screenAt", "number", { ...READS, range: whole(0, 255) }),
      ["number", "number"],
      ["number", "number", "number"],
    ),
    LPOS: giving("integer", total("lpos", "number", { ...READS, range: whole(0, 255) }), ["any"]),
    INPUT$: [
      ...giving(
        "string",
        partial("inputKeys", "string", {
          effect: "writes",
          waits: true,
          meaning: "answer",
          domain: [between(1, 255)],
          range: whole(1, 255),
        }),
        ["number"],
      ),
      ...giving(
        "string",
        partial("fileBytes", "string", { effect: "writes", range: whole(1, 255) }),
        ["number", "number"],
      ),
    ],
    TIMER: giving("single", total("timer", "number", { ...CLOCK, range: between(0, 86400) }), []),
    TIME$: giving("string", total("time", "string", { ...CLOCK, range: whole(8, 8) }), []),
    DATE$: giving("string", total("date", "string", { ...READS, range: whole(10, 10) }), []),
    FRE: giving("single", total("fre", "number", { ...READS, range: whole(0, 65535) }), ["any"]),
    EOF: giving("integer", partial("eof", "number", { ...READS, range: whole(-1, 0) }), ["number"]),
    LOC: giving("single", partial("loc", "number", { ...READS, range: whole(0, 2 ** 24) }), [
      "number",
    ]),
    LOF: giving("single", partial("lof", "number", { ...READS, range: whole(0, 2 ** 24) }), [
      "number",
    ]),
    PLAY: giving(
      "integer",
      total("pollNotes", "number", { ...READS, waits: true, range: whole(0, 32) }),
      ["unused"],
    ),
    VARPTR: varptr("integer"),
    VARPTR$: giving("string", partial("macroReference", "string"), ["string"], ["number"]),

    ENVIRON$: giving("string", partial("environ", "string", READS), ["string"], ["number"]),

    PEEK: HARDWARE_FUNCTIONS.PEEK,
    INP: HARDWARE_FUNCTIONS.INP,
    POINT: hosted("point", "pixel graphics", ["number"], ["number", "number"]),
    PMAP: hosted("pmap", "pixel graphics", ["number", "number"]),
    PEN: hosted("pen", "a light pen", ["number"]),
    STICK: hosted("stick", "a joystick", ["number"]),
    ERDEV: giving("integer", total("deviceError", "number"), []),
    ERDEV$: giving("string", total("deviceAtFault", "string"), []),
    STRIG: hosted("strig", "a joystick", ["number"]),
    ...Object.fromEntries([
      ...machineCode,
      ...["IOCTL$", "EXTERR"].map((name) => unsupportedFunction(name, "unused")),
    ]),
  };
}
