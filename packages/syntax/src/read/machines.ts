import { PETSCII, PETSCII_LOWER_CASE } from "@ungoto/runtime/c64/petscii";
import { CODE_PAGE_437 } from "@ungoto/runtime/gwbasic/code-page-437";
import { QUADRANTS } from "@ungoto/runtime/mc10/semigraphics";
import { GLYPHS as POCKET_GLYPHS } from "@ungoto/runtime/pocket/characters";
import { GLYPHS as TRS80_GLYPHS } from "@ungoto/runtime/trs80/characters";
import { dialectOf } from "../dialects/registry.ts";
import type { DialectName } from "../listing.ts";

/** What reading needs to know of a dialect. */
export interface Machine {
  name: DialectName;
  /** In token order, where a token is one byte. */
  keywords: readonly string[];
  matching: "anywhere" | "across-blanks" | "whole-word";
  apostropheRemarks: boolean;
  /** Whether small letters are folded on entry, kept, rejected, or missing from the character set. */
  letters: "folded" | "kept" | "capitals" | "petscii";
  /** LIST shows the blanks between the number and the first statement. */
  keepsIndent: boolean;
  highestLine: number;
  power: string;
  hasGraphics: boolean;
  /** One code point for each byte, and never a control character. */
  glyphs: readonly string[];
  /** The byte for each character outside ASCII that the machine has. */
  bytes: ReadonlyMap<string, string>;
}

export const NO_GLYPH = "\ufffd";
const CONTROL_PICTURES = 0x2400;

function characterSet(
  glyphOf: (byte: number) => string | undefined,
  alternatives: readonly (string | undefined)[] = [],
): Pick<Machine, "glyphs" | "bytes" | "hasGraphics"> {
  const glyphs = Array.from({ length: 256 }, (_, byte) => {
    const ascii = String.fromCharCode(byte < 32 ? CONTROL_PICTURES + byte : byte);
    return glyphOf(byte) ?? (byte < 127 ? ascii : NO_GLYPH);
  });
  // Where bytes share a glyph, the one that the keyboard gives comes first.
  const order = [255, ...range(160, 224), ...range(0, 256)];
  const bytes = new Map<string, string>();
  for (const set of [glyphs, alternatives]) {
    for (const byte of alternatives.length > 0 ? order : range(0, 256)) {
      const glyph = set[byte];
      if (glyph && glyph > "~" && glyph !== NO_GLYPH && !bytes.has(glyph)) {
        bytes.set(glyph, String.fromCharCode(byte));
      }
    }
  }
  return { glyphs, bytes, hasGraphics: glyphs[161] !== NO_GLYPH };
}

function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index);
}

function machine(name: DialectName, peculiar: Partial<Machine> = {}): Machine {
  const { keywords, wholeWords, spaced, aliases, highestLine } = dialectOf(name).tokens;
  return {
    name,
    keywords,
    matching: wholeWords ? "whole-word" : spaced === "all" ? "across-blanks" : "anywhere",
    apostropheRemarks: aliases["'"] === "REM",
    highestLine,
    letters: "folded",
    keepsIndent: false,
    power: "^",
    ...characterSet(() => undefined),
    ...peculiar,
  };
}

export const MACHINES: Record<DialectName, Machine> = {
  altair: machine("altair"),
  c64: machine("c64", {
    letters: "petscii",
    ...characterSet((byte) => (byte === 94 ? "^" : PETSCII[byte]), PETSCII_LOWER_CASE),
  }),
  applesoft: machine("applesoft"),
  mc10: machine("mc10", {
    letters: "capitals",
    ...characterSet((byte) => (byte < 128 ? undefined : QUADRANTS[byte & 15])),
  }),
  trs80: machine("trs80", {
    power: "[",
    ...characterSet((byte) => (byte < 128 ? undefined : TRS80_GLYPHS[byte])),
  }),
  pocket: machine(
    "pocket",
    characterSet((byte) => (byte < 128 ? undefined : POCKET_GLYPHS[byte])),
  ),
  ecma55: machine("ecma55"),
  qbasic: machine("qbasic", { letters: "kept", ...characterSet((byte) => CODE_PAGE_437[byte]) }),
  gwbasic: machine("gwbasic", {
    keepsIndent: true,
    ...characterSet((byte) => CODE_PAGE_437[byte]),
  }),
};
