/** Bytes 128 to 159. The five that the code page lacks stand for themselves, as in browsers. */
const DIFFERENCES = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

export function fromWindows1252(bytes: string): string {
  return bytes.replace(/[\x80-\x9f]/g, (byte) => DIFFERENCES[byte.charCodeAt(0) - 128]);
}

/** The byte that Windows-1252 or Latin-1 would show as this character. */
export function windows1252Byte(character: string): number | undefined {
  const code = character.charCodeAt(0);
  if (code < 256) return code;
  const index = DIFFERENCES.indexOf(character);
  return index < 0 ? undefined : 128 + index;
}
