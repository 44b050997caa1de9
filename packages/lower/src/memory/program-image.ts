import type { Dialect } from "@ungoto/syntax/dialects/dialect";
import type { MemoryRules } from "@ungoto/syntax/dialects/micro";
import { storedText } from "@ungoto/syntax/parse/data-items";
import type { ParsedLine } from "@ungoto/syntax/parse/tree";

/** The program as it lies in memory: for each line a link, its number, its tokens and a zero. */
export function programImage(
  lines: ParsedLine[],
  { tokens: { keywords } }: Dialect,
  { start, highFirst }: { start: number; highFirst?: boolean },
  { dropsBlanks, storedAs }: MemoryRules,
): number[] {
  const word = (value: number): number[] =>
    highFirst ? [(value >> 8) & 255, value & 255] : [value & 255, (value >> 8) & 255];
  let next = start;
  const stored = lines.flatMap(({ line, tokens }) => {
    const text = tokens.map((token, index) => {
      const gap = line.text.slice(tokens[index - 1]?.end ?? token.start, token.start);
      const written = line.text.slice(token.start, token.end);
      // TI and pi act as keywords, but are stored as they are written.
      const isCoded = /^[<=>]/.test(token.text) || keywords.includes(token.text);
      const upTo = line.text.slice(0, token.end);
      const coded = isCoded ? storedText(upTo, token.start, [token], keywords) : written;
      if (!dropsBlanks) return gap + (storedAs?.[written] ?? coded);
      return token.kind === "string" || token.kind === "text" ? coded : coded.replaceAll(" ", "");
    });
    const bytes = [...text.join(""), "\0"].map((character) => character.charCodeAt(0));
    next += 4 + bytes.length;
    return [...word(next), ...word(line.number), ...bytes];
  });
  return [...stored, 0, 0];
}
