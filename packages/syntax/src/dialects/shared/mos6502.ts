// What Commodore BASIC and Applesoft have in common, the accumulator's rounding byte above all.
import { float40Pow } from "@ungoto/runtime/machines";
import type { Builtin } from "../../builtin.ts";
import { partial, READS, total, WAITS, whole } from "../builtins.ts";
import type {
  Command,
  Dialect,
  ErrorMessages,
  NumberRules,
  Parameter,
  Rounding,
  Signature,
} from "../dialect.ts";
import { giving, plain, totalForm } from "../forms.ts";
import { BASE } from "./base.ts";
import { commonFunctions, MATH_FUNCTIONS, POS, printControl, RND } from "./functions.ts";
import { USR } from "./micro.ts";

function extendedForm(builtin: Builtin): Builtin {
  return { ...builtin, name: `${builtin.name}Extended` };
}

function withByte({ builtin }: Rounding): Rounding {
  return { builtin, extended: extendedForm(builtin) };
}

const { operators, reader } = BASE.numbers.single;

export const NUMBERS: NumberRules = {
  ...BASE.numbers,
  // From 2^32 on, a difference of 1 lies wholly in the rounding byte, and is dropped.
  exactLimit: 2 ** 32 - 1,
  single: {
    operators: {
      "+": withByte(operators["+"]),
      "-": withByte(operators["-"]),
      "*": withByte(operators["*"]),
      "/": withByte(operators["/"]),
    },
    reader: withByte(reader),
  },
  inexactPower: float40Pow,
  compared: total("compared", "number", { meaning: "narrow" }),
};

/** A function whose result keeps the rounding byte, in exact mode. */
function keepingByte([exact, native]: Signature[], ...takes: Parameter[]): Signature[] {
  return [{ ...exact, takes, extended: exact.builtin && extendedForm(exact.builtin) }, native];
}

/** `shortest` is the least count that LEFT$ and RIGHT$ take. */
export function functions(shortest: 0 | 1): Dialect["functions"] {
  const common = commonFunctions(shortest);
  return {
    ...common,
    "^": keepingByte(MATH_FUNCTIONS["^"], "number", "number"),
    SQR: keepingByte(MATH_FUNCTIONS.SQR, "number"),
    SIN: keepingByte(MATH_FUNCTIONS.SIN, "number"),
    TAN: keepingByte(MATH_FUNCTIONS.TAN, "number"),
    ATN: keepingByte(MATH_FUNCTIONS.ATN, "extended"),
    COS: keepingByte(MATH_FUNCTIONS.COS, "extended"),
    LOG: keepingByte(MATH_FUNCTIONS.LOG, "extended"),
    EXP: keepingByte(MATH_FUNCTIONS.EXP, "extended"),
    VAL: keepingByte([{ ...common.VAL[0], only: "exact" }, common.VAL[0]], "string"),
    RND: giving("single", RND, ["extended"]),
    "SPC(": printControl("spc"),
    POS,
    USR,
    FRE: totalForm("fre", ["any"], "integer", { ...READS, range: whole(-32768, 32767) }),
  };
}

export const ERRORS: ErrorMessages = {
  syntax: "SYNTAX",
  missingOperand: "SYNTAX",
  typeMismatch: "TYPE MISMATCH",
  undefinedLine: "UNDEF'D STATEMENT",
  outOfMemory: "OUT OF MEMORY",
  nextWithoutFor: "NEXT WITHOUT FOR",
  returnWithoutGosub: "RETURN WITHOUT GOSUB",
  tooComplex: "FORMULA TOO COMPLEX",
};

export const CONT: Command = { pattern: "CONT", error: "CAN'T CONTINUE" };

/** GET, which takes one key for each variable. */
export function keyReaders(suffix = "", meaning?: "key" | "answer"): NonNullable<Command["reads"]> {
  return {
    string: partial(`getKey${suffix}`, "string", { ...WAITS, meaning, range: whole(0, 1) }),
    number: partial(`getDigit${suffix}`, "number", { ...WAITS, range: whole(0, 9) }),
  };
}

export const WAIT = plain("WAIT extended , extended [ , extended ]", "wait", WAITS);
