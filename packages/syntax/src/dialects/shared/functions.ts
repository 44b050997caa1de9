// The functions that the Microsoft BASICs have in common.
import type { Builtin } from "../../builtin.ts";
import {
  between,
  BYTE,
  INTEGERS,
  LENGTHS,
  partial,
  READS,
  SIXTEEN_BITS,
  total,
  WAITS,
  whole,
  type Facts,
} from "../builtins.ts";
import type { Dialect, Signature } from "../dialect.ts";
import { each, giving, partialForm, totalForm } from "../forms.ts";
import { OVERFLOW_LIMIT } from "./base.ts";

/** A function that is the runtime's in exact mode, and `Math`'s in native mode. */
function mathematical(exact: Builtin, native: Builtin, guard?: Builtin): Signature[] {
  return [
    { takes: ["number"], gives: "single", builtin: exact, only: "exact" },
    { takes: ["number"], gives: "single", builtin: native, guard, only: "native" },
  ];
}

/** The machine's series can overshoot 1 in the last place. */
const WAVE = { range: between(-1.001, 1.001) };
const ANGLE = { range: between(-1.571, 1.571) };
const NOT_NEGATIVE = between(0, 2 ** 127);
const POWER = { meaning: "power" } as const;
const ROOT = { meaning: "squareRoot", range: NOT_NEGATIVE } as const;

export const MATH_FUNCTIONS = {
  "^": [
    ...each({ only: "exact" }, partialForm("pow", ["number", "number"], "single", POWER)),
    ...each({ only: "native" }, partialForm("power", ["number", "number"], "single", POWER)),
  ],
  INT: totalForm("Math.floor", ["extended"], "same", { meaning: "floor" }),
  ABS: totalForm("Math.abs", ["number"], "same", { meaning: "absolute" }),
  SGN: totalForm("Math.sign", ["number"], "integer", { meaning: "sign", range: whole(-1, 1) }),
  SQR: mathematical(
    partial("sqr", "number", { ...ROOT, domain: [NOT_NEGATIVE] }),
    total("Math.sqrt", "number", ROOT),
    partial("nonNegative", "number", { meaning: "nonNegative" }),
  ),
  LOG: mathematical(
    partial("log", "number", { domain: [between(1e-38, OVERFLOW_LIMIT)], range: between(-89, 89) }),
    total("Math.log", "number"),
    partial("positive", "number", { meaning: "positive" }),
  ),
  EXP: mathematical(
    partial("exp", "number", { domain: [between(-1e37, 87)], range: NOT_NEGATIVE }),
    total("Math.exp", "number"),
  ),
  SIN: mathematical(total("sin", "number", WAVE), total("Math.sin", "number", WAVE)),
  COS: mathematical(total("cos", "number", WAVE), total("Math.cos", "number", WAVE)),
  TAN: mathematical(partial("tan", "number"), total("Math.tan", "number")),
  ATN: mathematical(total("atn", "number", ANGLE), total("Math.atan", "number", ANGLE)),
} satisfies Dialect["functions"];

/** An operator on two 16-bit integers. */
export function bitwise(name: string, meaning?: Builtin["meaning"]): Signature[] {
  const facts = { meaning, domain: [SIXTEEN_BITS, SIXTEEN_BITS], range: INTEGERS };
  return partialForm(name, ["number", "extended"], "integer", facts);
}

export const BIT_FUNCTIONS = {
  AND: bitwise("and", "bitAnd"),
  OR: bitwise("or", "bitOr"),
  NOT: partialForm("not", ["extended"], "integer", {
    meaning: "bitNot",
    domain: [SIXTEEN_BITS],
    range: INTEGERS,
  }),
} satisfies Dialect["functions"];

/** What every one of them has. `shortest` is the least count that LEFT$ and RIGHT$ take. */
export function commonFunctions(shortest: 0 | 1): Dialect["functions"] {
  const end = (name: "left" | "right"): Signature[] => {
    const facts = { meaning: name, domain: [undefined, between(shortest, 255)], range: LENGTHS };
    return partialForm(name, ["string", "extended"], "string", facts);
  };
  const middle = partial("mid", "string", {
    meaning: "middle",
    domain: [undefined, between(1, 255), BYTE],
    range: LENGTHS,
  });
  const character: Facts = { meaning: "character", domain: [BYTE], range: whole(1, 1) };
  const code: Facts = { meaning: "code", domain: [whole(1, 255)], range: whole(0, 255) };
  return {
    ...MATH_FUNCTIONS,
    LEN: totalForm("len", ["string"], "integer", { meaning: "length", range: LENGTHS }),
    LEFT$: end("left"),
    RIGHT$: end("right"),
    MID$: giving("string", middle, ["string", "extended"], ["string", "extended", "extended"]),
    CHR$: partialForm("chr", ["extended"], "string", character),
    ASC: partialForm("asc", ["string"], "integer", code),
    STR$: totalForm("str", ["extended"], "string", {
      meaning: "numberToText",
      range: whole(1, 16),
    }),
    VAL: partialForm("val", ["string"], "single", { meaning: "textToNumber" }),
    "TAB(": printControl("tab"),
  };
}

/** INKEY$. A special key can give two characters. */
export function inkey(longest: 1 | 2): Signature[] {
  return totalForm("inkey", [], "string", { ...WAITS, meaning: "key", range: whole(0, longest) });
}

/** TAB( and SPC(, which only PRINT takes. */
export function printControl(name: string, domain = BYTE): Signature[] {
  return giving("string", partial(name, "opaque", { domain: [domain] }), ["extended"]);
}

/** RND, where it gives a fraction. */
export const RND = total("rnd", "number", {
  effect: "random",
  meaning: "random",
  range: between(0, 1),
});

/** A mathematical function, where its form for native mode serves both. */
export function inBothModes(keyword: keyof typeof MATH_FUNCTIONS): Signature[] {
  const forms: Signature[] = MATH_FUNCTIONS[keyword];
  return forms.flatMap((form) => (form.only === "exact" ? [] : { ...form, only: undefined }));
}

export const POS = totalForm("pos", ["any"], "integer", { ...READS, range: whole(0, 255) });
