import { memoize } from "@ungoto/base";
import type { DialectName } from "../dialects/names.ts";
import type { TokenRules, Typing } from "../dialects/profile.ts";
import { RECORDS } from "../dialects/registry.ts";

export const NO_GLYPH = "\ufffd";
const CONTROL_PICTURES = 0x2400;

/** What reading needs to know of a dialect. Its tables are made when first asked for. */
export class Machine {
  readonly name: DialectName;
  readonly tokens: TokenRules;
  readonly letters: NonNullable<Typing["letters"]> | "folded";
  readonly keepsIndent: boolean;
  readonly power: string;
  readonly hasGraphics: boolean;
  private readonly typing: Typing;
  private knownGlyphs?: string[];
  private knownBytes?: Map<string, string>;

  constructor(name: DialectName) {
    const { tokens, typing = {} } = RECORDS[name];
    this.name = name;
    this.typing = typing;
    this.tokens = tokens;
    this.letters = typing.letters ?? "folded";
    this.keepsIndent = typing.keepsIndent ?? false;
    this.power = typing.power ?? "^";
    this.hasGraphics = (typing.glyphOf?.(161) ?? NO_GLYPH) !== NO_GLYPH;
  }

  /** One code point for each byte, and never a control character. */
  get glyphs(): readonly string[] {
    return (this.knownGlyphs ??= range(0, 256).map((byte) => {
      const ascii = String.fromCharCode(byte < 32 ? CONTROL_PICTURES + byte : byte);
      return this.typing.glyphOf?.(byte) ?? (byte < 127 ? ascii : NO_GLYPH);
    }));
  }

  /** The byte for each character outside ASCII that the machine has. */
  get bytes(): ReadonlyMap<string, string> {
    if (this.knownBytes) return this.knownBytes;
    const { otherGlyphs } = this.typing;
    // Where bytes share a glyph, the one that the keyboard gives comes first.
    const order = otherGlyphs ? [255, ...range(160, 224), ...range(0, 256)] : range(0, 256);
    const bytes = new Map<string, string>();
    for (const set of [this.glyphs, otherGlyphs ?? []]) {
      for (const byte of order) {
        const glyph = set[byte];
        if (glyph && glyph > "~" && glyph !== NO_GLYPH && !bytes.has(glyph))
          bytes.set(glyph, String.fromCharCode(byte));
      }
    }
    return (this.knownBytes = bytes);
  }
}

function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index);
}

export const machineOf = memoize((name: DialectName) => new Machine(name));
