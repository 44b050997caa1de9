import { memoize } from "@ungoto/base";
import type { Dialect } from "../dialects/dialect.ts";
import { dialectFor } from "../dialects/registry.ts";
import type { Listing, ListingLine } from "../listing.ts";
import { runDataOn } from "./data-items.ts";
import type { LineGrammar } from "./line-grammar.ts";
import { MicrosoftGrammar } from "./microsoft/grammar.ts";
import { PocketGrammar } from "./pocket/grammar.ts";
import { resolveJumps } from "./pocket/labels.ts";
import { BlockGrammar } from "./qbasic/block-grammar.ts";
import { findLabels, resolveLabels } from "./qbasic/labels.ts";
import { tokenizeQbasic } from "./qbasic/tokenize.ts";
import { classifyLine } from "./qbasic/vocabulary.ts";
import { tokenize } from "./tokenize.ts";
import type { ParsedLine, Statement, Token } from "./tree.ts";
import { classify } from "./vocabulary.ts";

/** Each grammar is built when a line first needs it, and serves all dialects of its family. */
const built = memoize((Family: new () => LineGrammar) => new Family().analyse());

class Line implements ParsedLine {
  readonly line: ListingLine;
  readonly dialect: Dialect;
  readonly label?: string;
  readonly statements: Statement[];

  constructor(line: ListingLine, dialect: Dialect, statements: Statement[], label?: string) {
    this.line = line;
    this.dialect = dialect;
    this.label = label;
    this.statements = statements;
    if (statements.some(({ kind }) => kind !== "else")) return;
    const place = { start: 0, end: line.text.length, keyword: "REM", isClause: false };
    statements.push({ kind: "remark", text: "", ...place, jumps: [] });
  }

  get tokens(): Token[] {
    return tokensOf(this.line.text, this.dialect);
  }
}

const trials = new WeakMap<ListingLine, ParsedLine>();

/** Offers the parse that detection made of a line, which `parseListing` takes over. */
export function keepTrial(line: ListingLine, trial: ParsedLine): void {
  if (trial.line.text === line.text) trials.set(line, trial);
}

/** Never fails: a statement that the machine would refuse carries its `fault`. */
export function parseListing(listing: Listing): ParsedLine[] {
  return parseLines(listing.lines, dialectFor(listing));
}

export function parseLines(lines: ListingLine[], dialect: Dialect): ParsedLine[] {
  if (dialect.grammar.hasBlocks) {
    const lineOf = findLabels(lines, dialect);
    return lines.map((line) => parseLabelled(line, dialect, lineOf));
  }
  const parsed = lines.map((line) => {
    const trial = trials.get(line);
    if (trial?.dialect !== dialect) return parseLine(line, dialect);
    trials.delete(line);
    return new Line(line, dialect, trial.statements);
  });
  if (dialect.tokens.oneLetterNames) resolveJumps(parsed);
  return parsed;
}

export function tokensOf(text: string, dialect: Dialect): Token[] {
  return (dialect.grammar.hasBlocks ? tokenizeQbasic : tokenize)(text, dialect.tokens);
}

/** A line on its own, which knows no other line's label. */
export function parseLine(line: ListingLine, dialect: Dialect): ParsedLine {
  if (dialect.grammar.hasBlocks) return parseLines([line], dialect)[0];
  const tokens = tokensOf(line.text, dialect);
  const classified = tokens.map((token) => classify(token, dialect));
  const grammar = built(dialect.tokens.oneLetterNames ? PocketGrammar : MicrosoftGrammar);
  const statements = grammar.parse(classified, dialect);
  runDataOn(line.text, tokens, statements, dialect);
  return new Line(line, dialect, statements);
}

function parseLabelled(
  line: ListingLine,
  dialect: Dialect,
  lineOf: Map<string, ListingLine>,
): ParsedLine {
  const tokens = tokensOf(line.text, dialect);
  const { label, faults } = resolveLabels(line, tokens, lineOf);
  const statements = built(BlockGrammar).parse(classifyLine(tokens, dialect), dialect);
  const parsed = new Line(line, dialect, statements, label);
  for (const fault of faults) {
    const holder = statements.findLast(({ start }) => start <= fault.start) ?? statements[0];
    holder.fault ??= fault;
  }
  return parsed;
}
