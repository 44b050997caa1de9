// Between numbers and text or bytes, in either mode.
import { cachedLiterals, cachedSpellings } from "../../core/literals.ts";
import { machine } from "../../core/machine.ts";
import { doubleToBytes, toDouble, type Double, type Numeric } from "../../double/double.ts";
import { overflowDouble } from "./double.ts";
import { toWord } from "./integers.ts";
import { machineValue, nativeValue, scanNumeral, type Numeral } from "./read.ts";
import { LARGEST_SINGLE, narrow, nearestSingle, overflow } from "./single.ts";

/** A literal as the machine reads its spelling. */
export const num = /* @__PURE__ */ cachedLiterals((spelling) =>
  narrow(machineValue(scanNumeral(spelling), false)),
);

/** A double-precision literal. */
export const double = /* @__PURE__ */ cachedSpellings(valDouble);

/** CSNG. Native mode has one precision, so there it only unboxes. */
export function toSingle(value: Numeric): number {
  return machine.native && typeof value !== "number" ? value.toNumber() : narrow(value);
}

/** A value that the machine could hold. Only those of native mode are changed. */
export function storable(value: Numeric): Numeric {
  if (typeof value === "number")
    return Number.isNaN(value) ? overflow(false) : nearestSingle(value);
  return value.exponent > 127 ? overflowDouble(value.negative) : value;
}

/** What a variable that is not a boxed double gets. */
export function numberOf(numeral: Numeral, asDouble = false): number {
  if (!machine.native) return narrow(machineValue(numeral, asDouble));
  const value = nativeValue(numeral);
  return Math.abs(value) > LARGEST_SINGLE ? overflow(value < 0) : value;
}

export function doubleOf(numeral: Numeral): Double {
  return toDouble(machineValue(numeral, true));
}

/** VAL where a single is wanted. It is read in double precision all the same. */
export function val(text: string): number {
  return numberOf(scanNumeral(text), true);
}

export function valDouble(text: string): Double {
  return doubleOf(scanNumeral(text));
}

/** An INPUT field or DATA item, which must be a number from end to end. */
export function parseNumber(text: string): number | undefined {
  const numeral = scanNumeral(text);
  return numeral.rest === "" ? numberOf(numeral) : undefined;
}

export function parseDouble(text: string): Double | undefined {
  const numeral = scanNumeral(text);
  return numeral.rest === "" ? doubleOf(numeral) : undefined;
}

export function hex(value: number): string {
  return toWord(value).toString(16).toUpperCase();
}

export function oct(value: number): string {
  return toWord(value).toString(8);
}

/** A single is stored as the top half of a double. */
export function mks(value: number): string {
  return mkd(storable(value)).slice(4);
}

export function mkd(value: Numeric): string {
  return doubleToBytes(toDouble(storable(toDouble(value))));
}
