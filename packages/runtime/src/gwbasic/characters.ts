import { encodeWith } from "../core/charset.ts";
import { CODE_PAGE_437 } from "./code-page-437.ts";

const GLYPHS = [...CODE_PAGE_437];

/** Unicode text as the PC's bytes. */
export function glyphs(text: string): string {
  return encodeWith(GLYPHS, text);
}
