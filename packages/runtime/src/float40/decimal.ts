/** Reading and printing, one power of ten at a time as the ROMs do. */
import { machine } from "../core/machine.ts";
import { fromBytes } from "./bits.ts";
import { inRange, rounded, type Arithmetic } from "./operations.ts";

/** A machine's arithmetic, with the two places where its conversions go their own way. */
export interface DecimalArithmetic extends Arithmetic {
  /** The accumulator as a comparison sees it. */
  compared(value: number): number;
  /** The exponent of a number being read, once another digit has been taken into it. */
  extendExponent(exponent: number, digit: number, isNegative: boolean): number;
}

const NUMERAL = /^([+-]?)(\d*)(?:\.(\d*))?(?:E([+-]?)(\d*))?/;
const LARGEST_NINE_DIGITS = fromBytes(0x9e6e6b27fd);
const LARGEST_EIGHT_DIGITS = fromBytes(0x9b3ebc1ffd);

function timesTen({ add }: Arithmetic, value: number): number {
  const x = rounded(value);
  return add(8 * x, 2 * x);
}

/** The number that `text` starts with, blanks aside; 0 if it starts with none. */
export function readDecimal(arithmetic: DecimalArithmetic, text: string): number {
  const [, sign, whole, fraction = "", exponentSign, exponentDigits = ""] = NUMERAL.exec(
    text.replaceAll(" ", ""),
  ) as RegExpExecArray;
  if (machine.native) {
    return inRange(Number(`${sign}0${whole}.${fraction}e${exponentSign ?? ""}0${exponentDigits}`));
  }
  let value = 0;
  for (const digit of whole + fraction) {
    value = arithmetic.add(rounded(timesTen(arithmetic, value)), Number(digit));
  }
  let exponent = 0;
  for (const digit of exponentDigits) {
    exponent = arithmetic.extendExponent(exponent, Number(digit), exponentSign === "-");
  }
  // The count of tens is kept in one signed byte.
  let tens = (((exponentSign === "-" ? -exponent : exponent) - fraction.length) << 24) >> 24;
  for (; tens > 0; tens--) value = timesTen(arithmetic, value);
  for (; tens < 0; tens++) value = arithmetic.divide(rounded(value), 10);
  return sign === "-" ? 0 - value : value;
}

/** The same, as it is stored. */
export function readStored(arithmetic: DecimalArithmetic, text: string): number {
  const value = readDecimal(arithmetic, text);
  return machine.native ? value : rounded(value);
}

/** A whole INPUT field or DATA item as a number, if it is one. */
export function readField(arithmetic: DecimalArithmetic, text: string): number | undefined {
  const isNumeral = text.replaceAll(" ", "").replace(NUMERAL, "") === "";
  return isNumeral ? readStored(arithmetic, text) : undefined;
}

/** `size`, which is above zero, as nine digits and the power of ten that they are to be raised by. */
function nineDigits(arithmetic: DecimalArithmetic, size: number): [digits: number, tens: number] {
  if (machine.native) {
    const [mantissa, exponent] = size.toExponential(8).split("e");
    return [Number(mantissa.replace(".", "")), Number(exponent) - 8];
  }
  let tens = size < 1 ? -9 : 0;
  let value = size < 1 ? arithmetic.multiply(1e9, size) : size;
  for (; arithmetic.compared(value) > LARGEST_NINE_DIGITS; tens++) {
    value = arithmetic.divide(rounded(value), 10);
  }
  for (; arithmetic.compared(value) <= LARGEST_EIGHT_DIGITS; tens--) {
    value = timesTen(arithmetic, value);
  }
  return [Math.floor(arithmetic.add(0.5, value)), tens];
}

/** A number as STR$ gives it. `plus` goes before one that is not negative. */
export function formatDecimal(arithmetic: DecimalArithmetic, value: number, plus: string): string {
  // Only native arithmetic can have left the machine's range, or made a NaN of two infinities.
  const held = inRange(Number.isNaN(value) ? Infinity : value);
  return (held < 0 ? "-" : plus) + formatSize(arithmetic, Math.abs(held));
}

function formatSize(arithmetic: DecimalArithmetic, size: number): string {
  if (size < 1e9 && Number.isInteger(size)) return String(size);
  const [scaled, tens] = nineDigits(arithmetic, size);
  const digits = String(scaled).padStart(9, "0");
  const exponent = tens + 8;
  if (exponent === -2) return withPoint(`0${digits}`, 0);
  if (exponent >= -1 && exponent <= 8) return withPoint(digits, exponent + 1);
  const power = String(Math.abs(exponent)).padStart(2, "0");
  return `${withPoint(digits, 1)}E${exponent < 0 ? "-" : "+"}${power}`;
}

function withPoint(digits: string, place: number): string {
  return `${digits.slice(0, place)}.${digits.slice(place)}`.replace(/\.?0*$/, "");
}
