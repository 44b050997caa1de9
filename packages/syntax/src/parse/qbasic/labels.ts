import type { Dialect } from "../../dialects/dialect.ts";
import type { ListingLine } from "../../listing.ts";
import { isKeyword, isSymbol } from "../scanner.ts";
import type { SyntaxFault, Token } from "../tree.ts";
import { tokenizeQbasic } from "./tokenize.ts";

/** No other line can have a label. */
const LABEL_LIKE = /^\s*[\d.&]|^[\s\w.$%&!#]*:/;

function keyOf({ kind, text }: Token): string {
  return kind === "number" ? String(Number(text)) : text;
}

/** The number, the name or both that stand before a line's statements. */
function labelsIn(tokens: Token[], { isRow }: ListingLine): Token[] {
  const numbers = isRow && tokens[0]?.kind === "number" ? 1 : 0;
  const colon = tokens[numbers + 1];
  const isNamed =
    tokens[numbers]?.kind === "name" && isSymbol(colon, ":") && colon.end > colon.start;
  return tokens.slice(0, numbers + (isNamed ? 1 : 0));
}

/** The first line that has each label. */
export function findLabels(lines: ListingLine[], dialect: Dialect): Map<string, ListingLine> {
  const lineOf = new Map<string, ListingLine>();
  for (const line of lines.toReversed()) {
    if (!line.isRow) lineOf.set(String(line.number), line);
    if (!LABEL_LIKE.test(line.text)) continue;
    for (const label of labelsIn(tokenizeQbasic(line.text, dialect.tokens), line))
      lineOf.set(keyOf(label), line);
  }
  return lineOf;
}

/** Which tokens name a label. */
function findJumps(tokens: Token[]): Token[] {
  const jumps: Token[] = [];
  for (let index = 1; index < tokens.length; index++) {
    const token = tokens[index];
    if (token.kind !== "name" && token.kind !== "number") continue;
    const before = tokens[index - 1];
    const earlier = index > 1 ? tokens[index - 2] : undefined;
    if (token.text === "0" && (isKeyword(before, "RESUME") || isKeyword(earlier, "ERROR")))
      continue;
    if (
      isKeyword(before, "GOTO", "GOSUB", "RESTORE", "RESUME", "RETURN") ||
      (token.kind === "number" && isKeyword(before, "THEN", "ELSE", "RUN")) ||
      (isSymbol(before, ",") && earlier && earlier === jumps.at(-1))
    ) {
      jumps.push(token);
    }
  }
  return jumps;
}

/**
 * Takes a line's own labels off its tokens, and gives the one that is a name. Each label that it
 * jumps to becomes the number of a line, so that the grammar reads jumps as usual.
 */
export function resolveLabels(
  line: ListingLine,
  tokens: Token[],
  lineOf: Map<string, ListingLine>,
): { label?: string; faults: SyntaxFault[] } {
  const faults: SyntaxFault[] = [];
  let label;
  for (const own of tokens.splice(0, labelsIn(tokens, line).length)) {
    const { kind, text, start, end } = own;
    if (kind === "name") label = line.text.slice(start, end);
    if (lineOf.get(keyOf(own)) === line) continue;
    const message = `The label ${text} is used twice.`;
    faults.push({ kind: "syntax", raises: "Duplicate label", message, start, end });
  }
  for (const jump of findJumps(tokens)) {
    const target = lineOf.get(keyOf(jump));
    const { start, end } = jump;
    const message = `There is no label ${line.text.slice(start, end)}.`;
    if (!target) faults.push({ kind: "undefinedLine", message, start, end });
    jump.kind = "number";
    jump.text = String((target ?? line).number);
  }
  return { label, faults };
}
