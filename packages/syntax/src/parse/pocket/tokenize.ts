import type { TokenRules } from "../../dialects/dialect.ts";
import type { Token } from "../tree.ts";

type Read = [kind: Token["kind"], text: string, length: number];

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
  const tokens: Token[] = [];
  for (let start = 0; start < text.length;) {
    const rest = text.slice(start);
    const isRemark = tokens.at(-1)?.kind === "keyword" && tokens.at(-1)?.text === "REM";
    if (!isRemark && /^\s/.test(rest)) {
      start++;
      continue;
    }
    const [kind, read, length]: Read = isRemark
      ? ["text", rest, rest.length]
      : readToken(rest, rules);
    tokens.push({ kind, text: read, start, end: start + length });
    start += length;
  }
  return tokens;
}

function readToken(rest: string, rules: TokenRules): Read {
  const quoted = /^"([^"]*)"?/.exec(rest);
  if (quoted) return ["string", quoted[1], quoted[0].length];
  const name = /^[A-Z]\$?/.exec(rest)?.[0];
  const other: Read = name ? ["name", name, name.length] : ["symbol", rest[0], 1];
  return readKeyword(rest, rules) ?? readNumber(rest) ?? other;
}

function readKeyword(rest: string, { keywords, aliases }: TokenRules): Read | undefined {
  const letters = /^[A-Z]+(?=\.)/.exec(rest)?.[0];
  const shortened =
    letters && keywords.find((word) => word.startsWith(letters) && word !== letters);
  if (shortened) return ["keyword", shortened, letters.length + 1];
  const written = [...keywords, ...Object.keys(aliases)].find((word) => rest.startsWith(word));
  return written ? ["keyword", aliases[written] ?? written, written.length] : undefined;
}

function readNumber(rest: string): Read | undefined {
  const [all, mantissa = "1", ...exponents] = NUMBER.exec(rest) ?? [];
  if (!all) return undefined;
  const exponent = exponents.find((digits) => digits !== undefined);
  return ["number", firstDigits(mantissa) + (exponent ? `E${exponent}` : ""), all.length];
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
