// Spells the binary constants of a tokenized GW-BASIC program as LIST does, but with digits
// that are rounded exactly. The interpreter's own, such as 8.864001 for 8.864, do not read back as
// the stored number.
import { cvs, num } from "@ungoto/runtime/machines";
import { byteString, wordAt } from "../bytes.ts";

interface Constant {
  text: string;
  /** In bytes, with the token. */
  length: number;
  /** The value of a single, where reading `text` gives another. */
  stored?: number;
}

const ZERO = 0x11;
const TEN = 0x1b;

export function readConstant(bytes: Uint8Array, offset: number): Constant | undefined {
  const token = bytes[offset];
  const word = wordAt(bytes, offset + 1);
  if (token >= ZERO && token <= TEN) return { text: String(token - ZERO), length: 1 };
  switch (token) {
    case 0x0b:
      return { text: `&O${word.toString(8)}`, length: 3 };
    case 0x0c:
      return { text: `&H${word.toString(16).toUpperCase()}`, length: 3 };
    case 0x0e:
      return { text: String(word), length: 3 };
    case 0x0f:
      return { text: String(bytes[offset + 1]), length: 2 };
    case 0x1c:
      return { text: String((word << 16) >> 16), length: 3 };
    case 0x1d:
      return readSingle(bytes.subarray(offset + 1, offset + 5));
    case 0x1f:
      return { text: spell(bytes.subarray(offset + 1, offset + 9), 16, "D", "#"), length: 9 };
    default:
      return undefined;
  }
}

/** Older versions read some decimals differently, and the program runs with what they stored. */
function readSingle(bytes: Uint8Array): Constant {
  const text = spell(bytes, 7, "E", "!");
  // The spelling of a number at the very top of the range may overflow when read.
  if (bytes.length < 4 || bytes[3] === 255) return { text, length: 5 };
  const stored = cvs(byteString(bytes));
  return { text, length: 5, ...(stored > 0 && stored !== num(text) && { stored }) };
}

function spell(stored: Uint8Array, precision: number, letter: string, suffix: string): string {
  const exponent = stored.at(-1);
  if (!exponent) return `0${suffix}`;
  const bits = BigInt(8 * (stored.length - 1));
  const signBit = 1n << (bits - 1n);
  const mantissa = stored.subarray(0, -1).reduceRight((sum, byte) => sum * 256n + BigInt(byte), 0n);
  // Scaled by a power of ten that makes the smallest number whole.
  const scale = 200;
  const scaled =
    (((mantissa | signBit) * 10n ** BigInt(scale)) << BigInt(exponent)) >> (128n + bits);
  const half = 5n * 10n ** BigInt(Math.max(0, String(scaled).length - precision - 1));
  const rounded = String(scaled + half);
  const digits = rounded.slice(0, precision).replace(/0+$/, "");
  const point = rounded.length - scale;
  const sign = mantissa & signBit ? "-" : "";
  if (point > precision || digits.length - point > precision) {
    const power = `${point > 0 ? "+" : "-"}${String(Math.abs(point - 1)).padStart(2, "0")}`;
    return `${sign}${digits[0]}${digits.length > 1 ? "." : ""}${digits.slice(1)}${letter}${power}`;
  }
  if (point >= digits.length) return `${sign}${digits.padEnd(point, "0")}${suffix}`;
  const whole = digits.slice(0, Math.max(0, point));
  const fraction = digits.slice(whole.length).padStart(digits.length - point, "0");
  return `${sign}${whole}.${fraction}${suffix === "#" ? suffix : ""}`;
}
