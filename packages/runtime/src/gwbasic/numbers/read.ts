import { DOUBLE_ZERO, negateDouble, toDouble, type Numeric } from "../../double/double.ts";
import { fail, warningOnce } from "../errors.ts";
import { addDouble, mulDouble, overflowDouble } from "./double.ts";
import { LARGEST_POWER, timesPowerOfTen } from "./powers-of-ten.ts";
import { overflow, narrow } from "./single.ts";

/** A number as written. It is a double if it has more than seven digits, a D or a #. */
export interface Numeral {
  negative: boolean;
  digits: string;
  /** The power of ten that the digits, taken as a whole number, are multiplied by. */
  power: number;
  mark?: "single" | "double";
  /** What follows it in the text. */
  rest: string;
}

const DECIMAL = /^([+-]?)(\d*)(?:\.(\d*))?(?:(D|E(?![LQ]))([+-]?)(\d*)|([!#%]))?/i;
const OTHER_BASE = /^&(?:H([\dA-F]*)|O?([0-7]*))/i;

/** Reads as much of the text as makes a number, which may be nothing. Blanks do not count. */
export function scanNumeral(text: string): Numeral {
  const packed = text.replace(/[ \t\n]/g, "");
  const based = OTHER_BASE.exec(packed);
  if (based) {
    const [whole, hexadecimal, octal] = based;
    const bits = hexadecimal ? parseInt(hexadecimal, 16) : parseInt(octal || "0", 8);
    if (bits > 0xffff) fail("Overflow");
    const digits = String(Math.abs((bits << 16) >> 16));
    return { negative: bits >= 0x8000, digits, power: 0, rest: packed.slice(whole.length) };
  }
  const [whole, sign, before, after = "", letter, exponentSign, exponent, suffix] =
    DECIMAL.exec(packed)!;
  const isDouble = suffix === "#" || letter?.toUpperCase() === "D";
  return {
    negative: sign === "-",
    digits: (before + after).replace(/^0+/, ""),
    power: (exponent ? Number(exponentSign + exponent) : 0) - after.length,
    mark: isDouble ? "double" : suffix === "!" ? "single" : undefined,
    rest: packed.slice(whole.length),
  };
}

/** The nearest JavaScript number, for native mode. */
export function nativeValue({ negative, digits, power }: Numeral): number {
  const size = Number(`${digits || 0}e${Math.max(-999, Math.min(power, 999))}`);
  return negative ? -size : size;
}

/** The machine's value, in the precision that the spelling gives it unless `asDouble`. */
export function machineValue(numeral: Numeral, asDouble: boolean): Numeric {
  const { negative, digits, power, mark } = numeral;
  const isDouble = mark ? mark === "double" : asDouble || digits.length > 7;
  return warningOnce(() => {
    const whole = wholeNumber(digits);
    if (power > LARGEST_POWER && digits !== "") {
      return isDouble ? overflowDouble(negative) : overflow(negative);
    }
    const size = toDouble(scaled(isDouble ? whole : narrow(whole), power));
    const value = negative ? negateDouble(size) : size;
    return isDouble ? value : narrow(value);
  });
}

function wholeNumber(digits: string): Numeric {
  if (digits.length <= 7) return Number(digits);
  let whole = toDouble(Number(digits.slice(0, 15)));
  for (const digit of digits.slice(15)) whole = addDouble(mulDouble(whole, 10), Number(digit));
  return whole;
}

function scaled(whole: Numeric, power: number): Numeric {
  if (power === 0 || whole === 0) return whole;
  if (power >= -LARGEST_POWER) return timesPowerOfTen(whole, power);
  if (power < -2 * LARGEST_POWER) return DOUBLE_ZERO;
  return timesPowerOfTen(timesPowerOfTen(whole, power + LARGEST_POWER), -LARGEST_POWER);
}
