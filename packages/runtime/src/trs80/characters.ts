import { encodeWith } from "../core/charset.ts";
import type { Cell } from "../core/host.ts";

export const FIRST_GRAPHIC = 128;
const FIRST_SEXTANT = 0x1fb00;
/** Unicode's sextants leave out the patterns that it had already. */
const OLDER_BLOCKS = /* @__PURE__ */ new Map([
  [0, " "],
  [21, "▌"],
  [42, "▐"],
  [63, "█"],
]);

function sextant(bits: number): string {
  const skipped = 1 + Math.floor(bits / 21);
  return OLDER_BLOCKS.get(bits) ?? String.fromCodePoint(FIRST_SEXTANT + bits - skipped);
}

/** The glyph of each code up to the last graphic. */
export const GLYPHS = /* @__PURE__ */ Array.from({ length: FIRST_GRAPHIC + 64 }, (_, code) =>
  code < FIRST_GRAPHIC ? String.fromCharCode(code) : sextant(code - FIRST_GRAPHIC),
);

const CELLS = /* @__PURE__ */ GLYPHS.map((glyph, code): Cell => ({ glyph, code }));

/** Video memory has no bit 6, which reads as set when bits 5 and 7 are both clear. */
export function cellOf(byte: number): Cell {
  return CELLS[byte & 0xa0 ? byte & 0xbf : byte | 0x40];
}

/** Unicode text as the machine's bytes. */
export function glyphs(text: string): string {
  return encodeWith(GLYPHS, text);
}
