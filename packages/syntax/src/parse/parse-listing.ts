import type { Dialect } from "../dialects/dialect.ts";
import { dialectOf } from "../dialects/registry.ts";
import type { Listing, ListingLine } from "../listing.ts";
import { splitData, storedText } from "./data-items.ts";
import { LineGrammar } from "./line-grammar.ts";
import { resolveLabels } from "./pocket/labels.ts";
import { PocketStatements } from "./pocket/statements.ts";
import { parseQbasic } from "./qbasic/parse-qbasic.ts";
import { tokenizeQbasic } from "./qbasic/tokenize.ts";
import { tokenize } from "./tokenize.ts";
import type { ParsedLine, Statement, Token } from "./tree.ts";
import { classify } from "./vocabulary.ts";

let grammar: LineGrammar | undefined;

/** `convert` lowers a listing twice, once to check it. Nothing changes a tree once it is made. */
const trees = new WeakMap<ListingLine[], { dialect: Dialect; parsed: ParsedLine[] }>();

/** Never fails: a statement that the machine would refuse carries its `fault`. */
export function parseListing({ dialect: name, lines }: Listing): ParsedLine[] {
  const dialect = dialectOf(name);
  const known = trees.get(lines);
  if (known?.dialect === dialect) return known.parsed;
  const parsed = dialect.hasProcedures
    ? parseQbasic(lines)
    : resolveLabels(lines.map((line) => parseLine(line, dialect)));
  trees.set(lines, { dialect, parsed });
  return parsed;
}

export function tokensOf(text: string, dialect: Dialect): Token[] {
  return dialect.hasProcedures ? tokenizeQbasic(text) : tokenize(text, dialect.tokens);
}

export function parseLine(line: ListingLine, dialect: Dialect): ParsedLine {
  if (dialect.hasProcedures) return parseQbasic([line])[0];
  const tokens = tokenize(line.text, dialect.tokens);
  const classified = tokens.map((token) => classify(token, dialect));
  const statements = dialect.tokens.oneLetterNames
    ? new PocketStatements(classified, dialect).readLine()
    : (grammar ??= new LineGrammar()).parse(classified, dialect);
  if (statements.every(({ kind }) => kind === "else")) {
    const place = { start: 0, end: line.text.length };
    statements.push({
      kind: "remark",
      text: "",
      keyword: "REM",
      isClause: false,
      jumps: [],
      ...place,
    });
  }
  if (dialect.data.runsOn) runDataOn(line, tokens, statements, dialect);
  return { line, tokens, statements };
}

/** Gives the first DATA all the rest of its line. */
function runDataOn(
  line: ListingLine,
  tokens: Token[],
  statements: Statement[],
  dialect: Dialect,
): void {
  const [first, ...others] = statements
    .filter((statement) => statement.kind === "data")
    .filter(({ isClause }) => !isClause);
  if (!first || first.end >= line.text.length) return;
  const rest = storedText(line.text, first.end + 1, tokens, dialect.tokens.keywords);
  first.items = first.items.concat(splitData(rest, dialect.data));
  for (const other of others) other.items = [];
}
