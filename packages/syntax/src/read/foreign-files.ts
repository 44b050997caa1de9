import { InputError } from "@ungoto/base";
import { byteString, wordAt } from "./bytes.ts";
import { hex } from "./notes.ts";

/* eslint-disable no-control-regex -- signatures are binary */
const SIGNATURES: [RegExp, string][] = [
  [/^\x89PNG/, "a PNG picture"],
  [/^\xff\xd8\xff/, "a JPEG picture"],
  [/^GIF8[79]a/, "a GIF picture"],
  [/^BM.{4}\0{4}/s, "a BMP picture"],
  [/^(II\*\0|MM\0\*)/, "a TIFF picture"],
  [/^RIFF.{4}WEBP/s, "a WebP picture"],
  [/^RIFF.{4}WAVE/s, "a sound recording; decode the tape to a .c10 or .prg file first"],
  [/^%PDF-/, "a PDF document; copy the listing out as text"],
  [/^\{\\rtf/, "an RTF document; save it as plain text"],
  [/^\xd0\xcf\x11\xe0/, "an Office document; save it as plain text"],
  [/^\s*<(!doctype html|html)/i, "a web page; copy the listing out as text"],
  [/^PK\x03\x04/, "a ZIP archive or an Office document; take the listing out of it first"],
  [/^\x1f\x8b\x08/, "a gzip archive; unpack it first"],
  [/^(C64S? tape|C64-TAPE-RAW)/, "a Commodore tape image; extract the program as a .prg file"],
  [
    /^(ZXTape!\x1a|\x13\0\0\0[ -~]{10})/,
    "a ZX Spectrum tape image, and Sinclair BASIC is not supported",
  ],
  [/^\x1f\xa6\xde\xba\xcc\x13\x7d\x74/, "an MSX tape image, and MSX BASIC is not supported"],
  [
    /^\r\0[^\0][\x05-\xff] *[\x80-\xff]/,
    "a tokenized program in BBC BASIC, which is not supported",
  ],
  [/^(\x7fELF|MZ.[\0\x01])/s, "machine code (an executable program)"],
  [/^\xfc\0[\x01\x02]\0/, "a program in QuickBASIC's binary format; save it as text there"],
  [/^\xff\xfe\0\0.\0\0\0/s, "UTF-32 text; save it as UTF-8"],
  [
    /^(?:[\t\n\r -~]\0){4}|^(?:\0[\t\n\r -~]){4}/,
    "UTF-16 text with no byte-order mark; save it as UTF-8",
  ],
];
const CONTROL_BYTES = /[\0-\x06\x0e-\x19\x1c-\x1f]/g;
/* eslint-enable no-control-regex */

const DISK_IMAGES = new Map([
  [174_848, "a Commodore disk image; extract the program as a .prg file"],
  [143_360, "an Apple II disk image; extract the program first"],
]);
const FIRST_BYTES = new Map([
  [0xfc, "a program in QuickBASIC's binary format; save it as text there"],
  [0xfd, "a BSAVE memory image (machine code or a picture)"],
]);
const SAMPLE_LENGTH = 4096;

export function refuseKnownFormats(name: string, bytes: Uint8Array): void {
  const head = byteString(bytes.subarray(0, 64));
  const known = SIGNATURES.find(([signature]) => signature.test(head));
  if (known) throw notAListing(name, known[1]);
}

/** Control codes are allowed inside strings, where programs keep them for the screen. */
export function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/"[^"\r\n]*/g, "");
  return (sample.match(CONTROL_BYTES)?.length ?? 0) > sample.length / 40;
}

export function binaryFileError(name: string, bytes: Uint8Array): InputError {
  const address = hex(wordAt(bytes, 0), 4).toUpperCase();
  const guess = /\.prg$/i.test(name)
    ? `machine code or data, to be loaded at $${address}`
    : "binary data, perhaps machine code";
  return notAListing(name, FIRST_BYTES.get(bytes[0]) ?? DISK_IMAGES.get(bytes.length) ?? guess);
}

export function notAListing(name: string, what: string): InputError {
  return new InputError(`${name} is not a BASIC listing: it is ${what}.`);
}
