import type { TokenRules } from "../../dialects/profile.ts";
import { Scanner } from "../scanner.ts";
import type { Token } from "../tree.ts";

const DIGITS = 10;
const MANTISSA = String.raw`\d+\.?\d*|\.\d*`;
/**
 * The exponent has a key of its own. A plain E is taken for it only where the variable would make
 * no sense: before a digit, or before a sign when it follows 1 or a number with a point.
 */
const EXPONENT = String.raw`\[E\] *([+-]?\d*)|E(\d+)|(?<=(?<![\d.])1|\.\d*)E([+-]\d+)`;
const NUMBER = new RegExp(String.raw`^(${MANTISSA})?(?: *(?:${EXPONENT}))?`);

/** Splits a line as the Pocket Computer does, where every letter outside a keyword is a name. */
export function tokenizePocket(text: string, rules: TokenRules): Token[] {
  const scanner = new Scanner(text);
  while (scanner.position < text.length) {
    const rest = text.slice(scanner.position);
    if (/^\s/.test(rest)) scanner.position++;
    else if (rest[0] === '"') scanner.takeString();
    else if (!takesKeyword(scanner, rest, rules) && !takesNumber(scanner, rest)) {
      const name = /^[A-Z]\$?/.exec(rest)?.[0];
      scanner.take(name ? "name" : "symbol", name ?? rest[0]);
    }
  }
  return scanner.tokens;
}

function takesKeyword(scanner: Scanner, rest: string, { keywords, aliases }: TokenRules): boolean {
  const letters = /^[A-Z]+(?=\.)/.exec(rest)?.[0];
  const shortened =
    letters && keywords.find((word) => word.startsWith(letters) && word !== letters);
  const isAhead = (word: string): boolean => rest.startsWith(word);
  const written = shortened
    ? `${letters}.`
    : (keywords.find(isAhead) ?? Object.keys(aliases).find(isAhead));
  if (!written) return false;
  const keyword = shortened ?? aliases[written] ?? written;
  scanner.take("keyword", keyword, written.length);
  if (written !== rest) scanner.takeTextAfter(keyword);
  return true;
}

function takesNumber(scanner: Scanner, rest: string): boolean {
  const [all, mantissa = "1", ...exponents] = NUMBER.exec(rest) ?? [];
  if (!all) return false;
  const exponent = exponents.find((digits) => digits !== undefined);
  scanner.take("number", firstDigits(mantissa) + (exponent ? `E${exponent}` : ""), all.length);
  return true;
}

/** A typed number keeps its first ten digits. */
function firstDigits(mantissa: string): string {
  let count = 0;
  const cut = mantissa.replace(/\d/g, (digit) => {
    if (count > 0 || digit !== "0") count++;
    return count > DIGITS ? "0" : digit;
  });
  return count > DIGITS ? cut.replace(/(\.\d*?)0+$/, "$1") : cut;
}
