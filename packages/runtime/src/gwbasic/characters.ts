import { encodeWith } from "../core/charset.ts";
import { CODE_PAGE_437 } from "./code-page-437.ts";

const GLYPHS = [...CODE_PAGE_437];

/** Unicode text as the PC's bytes. */
export function glyphs(text: string): string {
  return encodeWith(GLYPHS, text);
}

export function toBytes(text: string): number[] {
  return Array.from(text, (character) => character.charCodeAt(0));
}

export function fromBytes(bytes: readonly number[]): string {
  return bytes.map((byte) => String.fromCharCode(byte)).join("");
}
