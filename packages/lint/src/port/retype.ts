import type { TokenRules } from "@ungoto/syntax/dialects/dialect";
import { dialectOf } from "@ungoto/syntax/dialects/registry";
import type { DialectName, Listing, ListingLine } from "@ungoto/syntax/listing";
import { tokenize } from "@ungoto/syntax/parse/tokenize";
import type { Token } from "@ungoto/syntax/parse/tree";
import { MACHINES } from "@ungoto/syntax/read/machines";

/** Whether a machine reads a text as that one keyword. */
export function readsAs(text: string, keyword: string, rules: TokenRules): boolean {
  const [first, ...rest] = tokenize(text, rules).filter(({ start, end }) => end > start);
  return first?.kind === "keyword" && first.text === keyword && rest.length === 0;
}

function reading(text: string, rules: TokenRules): string {
  return JSON.stringify(tokenize(text, rules).map((token) => [token.kind, token.text.trim()]));
}

function spelling(token: Token, written: string, to: TokenRules): string {
  if (token.kind === "name" || token.kind === "number") return to.wholeWords ? token.text : written;
  // The colon that an apostrophe implies.
  if (written === "" && token.kind === "symbol") return readsAs("'", "REM", to) ? "" : token.text;
  if (token.kind !== "keyword" || readsAs(written, token.text, to)) return written;
  return readsAs(token.text, token.text, to) ? token.text : written;
}

/** The same tokens, spelt and spaced so that the other machine finds them. */
function respell(line: ListingLine, from: TokenRules, to: TokenRules): ListingLine {
  let text = "";
  let copied = 0;
  /** For each character, where it stood before. */
  const origins: number[] = [];
  const add = (piece: string, start: number, end: number): void => {
    text += piece;
    for (let index = 0; index < piece.length; index++) {
      origins.push(Math.min(start + index, Math.max(start, end - 1)));
    }
  };
  for (const token of tokenize(line.text, from)) {
    const { start, end } = token;
    const word = spelling(token, line.text.slice(start, end), to);
    add(line.text.slice(copied, start), copied, start);
    const touches = /[A-Z\d.$]$/.test(text) && /^[A-Z\d.]/.test(word) && !text.endsWith("FN");
    if (to.wholeWords && touches) add(" ", start, start);
    add(word, start, end);
    copied = end;
  }
  if (reading(text, to) === reading(line.text, to)) return { ...line, storedNumbers: undefined };
  const locate: ListingLine["locate"] = (start, end) =>
    line.locate(origins[start] ?? copied, (origins[end - 1] ?? copied - 1) + 1);
  return { ...line, storedNumbers: undefined, text, locate };
}

/** A listing as someone would type it into another machine, with no change of meaning intended. */
export function retype(listing: Listing, dialect: DialectName): Listing {
  if (dialect === listing.dialect) return listing;
  const [from, to] = [listing.dialect, dialect].map((name) => dialectOf(name).tokens);
  const { glyphs, bytes } = MACHINES[dialect];
  return {
    name: listing.name,
    dialect,
    lines: listing.lines.map((line) => respell(line, from, to)),
    diagnostics: [],
    display: (text) => Array.from(text, (byte) => glyphs[byte.charCodeAt(0)]).join(""),
    byteOf: (glyph) => bytes.get(glyph),
  };
}
