const codesOf = /* @__PURE__ */ new WeakMap<readonly string[], Map<string, number>>();

/**
 * Unicode text as machine bytes, given the glyph of each code. Of codes that look alike the
 * character's own wins, then the lowest. A character that the machine lacks becomes "?".
 */
export function encodeWith(glyphs: readonly string[], text: string): string {
  let codes = codesOf.get(glyphs);
  if (!codes) {
    codes = new Map(glyphs.map((glyph, code): [string, number] => [glyph, code]).reverse());
    codesOf.set(glyphs, codes);
  }
  let bytes = "";
  for (const glyph of text) {
    const own = glyph.charCodeAt(0);
    const code = glyphs[own] === glyph ? own : codes.get(glyph);
    bytes += String.fromCharCode(code ?? (own < 128 ? own : 63));
  }
  return bytes;
}

/** The machines' strings hold one byte in each character. */
export function toBytes(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export function fromBytes(bytes: ArrayLike<number>): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}
