import type { Dialect, MemoryRules } from "@ungoto/syntax/dialects";
import { storedText, type ParsedLine } from "@ungoto/syntax/parse";

/** The program as it lies in memory, a character a byte: for each line a link, its number, its tokens and a zero. */
export function programImage(
  lines: ParsedLine[],
  { tokens: { keywords } }: Dialect,
  { start, highFirst }: { start: number; highFirst?: boolean },
  { dropsBlanks, storedAs }: MemoryRules,
): string {
  const word = (value: number): string => {
    const [high, low] = [(value >> 8) & 255, value & 255];
    return highFirst ? String.fromCharCode(high, low) : String.fromCharCode(low, high);
  };
  const coded = new Set(keywords);
  let next = start;
  const stored = lines.map(({ line, tokens }) => {
    const text = tokens
      .map((token, index) => {
        const gap = index === 0 ? "" : line.text.slice(tokens[index - 1].end, token.start);
        const written = line.text.slice(token.start, token.end);
        // TI and pi act as keywords, but are stored as they are written.
        const isCoded = coded.has(token.text) || /^[<=>]/.test(token.text);
        const bytes = isCoded
          ? storedText(line.text.slice(0, token.end), token.start, [token], keywords)
          : written;
        if (!dropsBlanks) return gap + (storedAs?.[written] ?? bytes);
        return token.kind === "string" || token.kind === "text" ? bytes : bytes.replaceAll(" ", "");
      })
      .join("");
    next += 5 + text.length;
    return `${word(next)}${word(line.number)}${text}\0`;
  });
  return `${stored.join("")}\0\0`;
}
