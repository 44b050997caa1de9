import type { Builtin } from "@ungoto/syntax";
import type { BasicType, NumberRules } from "@ungoto/syntax/dialects";
import type { FormulaOf } from "@ungoto/syntax/parse";
import { spanOf, syntaxFault, type Context } from "../context.ts";
import type { Expression } from "../ir/expression.ts";
import type { Reading, Value } from "../value.ts";
import { refuseIfLacking } from "./overloads.ts";
import { isInteger } from "./values.ts";

const PARTS = /^(\d*)\.?(\d*)(?:([ED])([+-]?)(\d*))?([%!#]?)$/;

/** Below this the machine's reading may have been cut short. */
const SMALLEST_EXACT = 2 ** -16;

export function stringOf(context: Context, literal: FormulaOf<"string">): Expression {
  return { kind: "string", value: literal.value, span: spanOf(context, literal) };
}

export function lowerNumber(context: Context, literal: FormulaOf<"number">): Value {
  let reading = context.literals.get(literal.text);
  if (!reading) context.literals.set(literal.text, (reading = read(context, literal)));
  const { type, value, text, reader, extended } = reading;
  const span = spanOf(context, literal);
  const stored = context.entry.source.line.storedNumbers?.get(literal.offset);
  if (stored !== undefined && text[0] !== "&" && !isAsWritten(context, value))
    return { type, expression: { kind: "number", value: stored, span } };
  if (!reader) return { type, expression: { kind: "number", value, text, span } };
  return {
    type,
    expression: { kind: "number", value, text, span, reader },
    extended: extended && { kind: "number", value, text, span, reader: extended },
  };
}

function isAsWritten({ numbers, dialect: { numbers: rules } }: Context, value: number): boolean {
  return numbers === "native" || (rules.readsAsWritten === true && value <= rules.overflowLimit);
}

function read(context: Context, literal: FormulaOf<"number">): Reading {
  const { text } = literal;
  if (text.startsWith("&")) {
    refuseIfLacking(context, "&", literal);
    return { type: "integer", value: radixValue(text), text };
  }
  const rules = context.dialect.numbers;
  const [, whole, fraction, letter, sign, exponent, mark] = PARTS.exec(text) ?? [];
  const digits = (whole + fraction).replace(/^0+/, "");
  const power = Number((sign ?? "") + (exponent || "0")) - fraction.length;
  const value = Math.min(Number(`${digits || 0}e${power}`), Number.MAX_VALUE);
  const isPlain = /^\d+%?$/.test(text);
  if (mark === "%" && context.dialect.tokens.checksIntegerMark && !(isPlain && isInteger(value)))
    throw syntaxFault(context, "Only a whole number up to 32767 can be marked with %.", literal);
  const type = isPlain && isInteger(value) ? "integer" : floatType(rules, digits, letter, mark);
  const plain = { type, value, text: mark ? text.slice(0, -1) : text };
  const isExact = type !== "double" && readsExactly(rules, Number(digits), power, value);
  if (isExact || isAsWritten(context, value)) return plain;
  const { builtin, extended } = ((type === "double" && rules.double) || rules.single).reader;
  const checked = (reader: Builtin): Builtin =>
    value > rules.overflowLimit ? { ...reader, fails: true } : reader;
  return { ...plain, reader: checked(builtin), extended: extended && checked(extended) };
}

/** `&HFFFF` is -1. */
function radixValue(text: string): number {
  const value = Number.parseInt(text.replace(/^&[HO]?/, "") || "0", text[1] === "H" ? 16 : 8);
  return (value << 16) >> 16;
}

function floatType(
  rules: NumberRules,
  digits: string,
  letter: string | undefined,
  mark: string,
): BasicType {
  if (!rules.double || mark === "!") return "single";
  return mark === "#" || letter === "D" || digits.length >= rules.double.digits
    ? "double"
    : "single";
}

/**
 * The machine gathers the digits, then multiplies or divides by ten. No step rounds if the digits
 * fit the mantissa and the result is a whole number that fits, or a binary fraction such as .25.
 */
function readsExactly(rules: NumberRules, digits: number, power: number, value: number): boolean {
  if (digits > rules.exactLimit || value > rules.exactLimit) return false;
  return digits === 0 || power >= 0 || (value >= SMALLEST_EXACT && digits % 5 ** -power === 0);
}
