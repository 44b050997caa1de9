import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { byteString } from "../bytes.ts";

export interface DecodedText {
  /** Up to the end-of-file mark. */
  text: string;
  beyond: string;
  /** Whose characters they are. For `machine` and `apple`, each is one of its bytes. */
  characters: "unicode" | "machine" | "apple";
}

/** Two bytes of graphics are often valid UTF-8 by chance, for a character that nobody types. */
const UNLIKELY = /[\u0180-\u0191\u0193-\u0217\u021c-\u02c5\u0460-\u05cf\u0700-\u07ff]/;
const LIKELY = /[\u00a0-\u017f\u0800-\uffff]|[\u0391-\u058f]{3}/;

/** The marks of UTF-16, FF FE and FE FF, can also start a program that GW-BASIC saved. */
export function isMarkedText(bytes: Uint8Array): boolean {
  if (!getBOMEncoding(bytes)) return false;
  return /^[\s -~]*$|[ -~]{4}/.test(legacyHookDecode(bytes.subarray(0, 2048)));
}

export function decodeText(bytes: Uint8Array): DecodedText {
  if (isAppleText(bytes)) return upToEnd(byteString(bytes.map((byte) => byte & 127)), "apple");
  if (getBOMEncoding(bytes)) return upToEnd(legacyHookDecode(bytes), "unicode");
  const own = upToEnd(byteString(bytes), "machine");
  const encoding = hasWindowsPunctuation(own.text) ? "windows-1252" : "utf-8";
  const text = legacyHookDecode(bytes.subarray(0, own.text.length), encoding);
  return hasGraphics(text, own.text) ? own : { text, beyond: own.beyond, characters: "unicode" };
}

/** The Apple II sets the top bit of every character. */
function isAppleText(bytes: Uint8Array): boolean {
  const isDigit = (byte: number): boolean => byte >= 0xb0 && byte <= 0xb9;
  return bytes.every((byte) => byte >= 0x8a || byte === 0) && bytes.some(isDigit);
}

/** Bytes that make no sense as Unicode are characters of the machine's own set. */
function hasGraphics(text: string, bytes: string): boolean {
  if (text.includes("\ufffd")) return !bytes.includes("\xef\xbf\xbd");
  return UNLIKELY.test(text) && !LIKELY.test(text);
}

/** A word processor's quotes, dashes or blanks, standing where no machine has graphics. */
function hasWindowsPunctuation(bytes: string): boolean {
  const marks = /(?<![\x80-\xff])\x93[^\r\n]{0,255}\x94|\d\xa0[A-Z?]|[\w)=] ?\x96 ?[\w(]/i;
  return /[\x93\x96\xa0]/.test(bytes) && marks.test(withoutText(bytes));
}

/** What is left of a listing without its strings, remarks and data. */
export function withoutText(listing: string): string {
  return listing.replace(/"[^"\r\n]*"?|(REM|DATA|')[^\r\n]*/gi, "");
}

/** Ctrl-Z ends a file, unless it is a character in the middle of a string. */
function upToEnd(all: string, characters: DecodedText["characters"]): DecodedText {
  // eslint-disable-next-line no-control-regex
  for (const part of all.includes("\x1a") ? all.matchAll(/"[^"\r\n]*"|\x1a/g) : []) {
    if (part[0] === "\x1a")
      return { text: all.slice(0, part.index), beyond: all.slice(part.index), characters };
  }
  return { text: all, beyond: "", characters };
}
