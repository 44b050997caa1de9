import type { Listing } from "@ungoto/syntax";
import { dialectFor } from "@ungoto/syntax/dialects";
import { ALPHABET, type ParsedLine, type Token } from "@ungoto/syntax/parse";
import { transferOf } from "./statements.ts";

/**
 * The letters that must be cells, since they hold both types or A(n) or the tape can reach them. The
 * others are tried as plain variables. Such a program runs as the machine does until a subscript first
 * comes to one of them, so if value analysis finds that none can, it is right throughout.
 */
export function findSharedLetters(
  listing: Listing,
  lines: ParsedLine[],
  subscriptsOnTrial: (shared: Set<string>) => (subscript: number) => boolean,
): Set<string> {
  if (!dialectFor(listing).cells) return new Set();
  const names = new Set(lines.flatMap(plainNamesIn));
  const used = ALPHABET.filter((letter) => names.has(letter) || names.has(`${letter}$`));
  if (lines.some(({ statements }) => statements.some(transferOf))) return new Set(used);
  const shared = new Set(used.filter((letter) => names.has(letter) && names.has(`${letter}$`)));
  if (shared.size === 0 && !lines.some(namesCell)) return shared;
  for (;;) {
    const plain = used.filter((letter) => !shared.has(letter));
    if (plain.length === 0) return shared;
    const canBe = subscriptsOnTrial(shared);
    const reached = plain.filter((letter) => canBe(ALPHABET.indexOf(letter) + 1));
    if (reached.length === 0) return shared;
    for (const letter of reached) shared.add(letter);
  }
}

function opensCell({ kind, text }: Token, next: Token | undefined): boolean {
  return kind === "name" && text[0] === "A" && next?.kind === "symbol" && next.text === "(";
}

function namesCell({ tokens }: ParsedLine): boolean {
  return tokens.some((token, index) => opensCell(token, tokens[index + 1]));
}

/** A loop's A(9) is parsed as I, which only its statement shows. */
function plainNamesIn({ tokens, statements }: ParsedLine): string[] {
  const written = tokens.filter(
    (token, index) => token.kind === "name" && !opensCell(token, tokens[index + 1]),
  );
  const counters = statements.flatMap((it) =>
    it.kind === "for" && !it.variable.subscript ? it.variable.spelling : [],
  );
  return [...written.map(({ text }) => text), ...counters];
}
