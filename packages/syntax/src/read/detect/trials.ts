import { memoize } from "@ungoto/base";
import { dialectOf, dialectWithDisk } from "../../dialects/registry.ts";
import type { DialectName, ListingLine } from "../../listing.ts";
import { parseLine, parseLines } from "../../parse/parse-listing.ts";
import type { ParsedLine, Token } from "../../parse/tree.ts";
import { findDeepBracket } from "../limits.ts";
import { machineOf } from "../machines.ts";
import { Notes } from "../notes.ts";
import type { OpenFile } from "../open-file.ts";
import { placeOf, type SourceLine } from "../source-line.ts";
import { translatorFor } from "../text/translate-lines.ts";
import { allowsForSlips, MOST_LINES, type SampleLine } from "./sample.ts";

/** More would tell nothing new. */
const MOST_FAULTS = 24;
const QUICK_LOOK = 20;
const LONGEST_LINE = 1000;
const LINES_TO_A_SLIP = 200;

/** Parses a listing's lines in any dialect, each at most once and only when asked. */
export class Trials {
  private readonly sample: SampleLine[];
  private readonly openAsQbasic: () => OpenFile[];
  private readonly typistOf = memoize((dialect: DialectName) => {
    const lines = this.sample.map(({ source }) => source);
    return typistFor(lines, dialect);
  });
  /** The lines that have been parsed in each dialect. */
  readonly parsedIn = memoize<DialectName, Map<SourceLine, ParsedLine>>(() => new Map());
  private readonly failed = new Set<SampleLine>();
  private rows?: Map<number, ParsedLine>;

  constructor(sample: SampleLine[], openAsQbasic: () => OpenFile[]) {
    this.sample = sample;
    this.openAsQbasic = openAsQbasic;
  }

  /** The first lines that do not parse. */
  faultsIn(dialect: DialectName, most = MOST_FAULTS): SampleLine[] {
    const faults: SampleLine[] = [];
    for (const line of this.sample) {
      if (this.fails(line, dialect) && faults.push(line) === most) break;
    }
    return faults;
  }

  /** Lines that fail in `dialect` and parse in `rival`, less what may be put down to slips. */
  faultsAgainst(dialect: DialectName, rival: DialectName): SampleLine[] {
    const all = this.faultsIn(dialect);
    const own = all.filter((line) => !this.fails(line, rival));
    // Among many lines that fail in both, a few will parse by chance.
    if (own.length <= all.length / 4) return [];
    // These two take much that is only mistyped, so they count only if they take everything.
    if (rival === "qbasic" && !this.isAllQbasic()) return [];
    if (rival === "pocket" && this.faultsIn(rival, 1).length > 0) return [];
    if (!allowsForSlips(this.sample)) return own;
    const telling = own.filter((line) => this.hasOwnWord(line, rival, dialect));
    const slips = Math.ceil(this.sample.length / LINES_TO_A_SLIP);
    return own.length - telling.length > slips ? own : telling;
  }

  /** A quick look, for a rival that is only to be named: at the first lines, and those that failed. */
  seemsToParse(rival: DialectName, dialect: DialectName): boolean {
    const first = this.sample.filter(({ isCommon }) => !isCommon).slice(0, QUICK_LOOK);
    return [...this.failed, ...first].every(
      (line) => !this.fails(line, rival) || this.fails(line, dialect),
    );
  }

  /** Whether every row parses in QBasic, with or without a number. */
  isAllQbasic(): boolean {
    return ![...this.qbasicRows().values()].some(hasFault);
  }

  private fails(line: SampleLine, dialect: DialectName): boolean {
    if (line.isCommon && dialect !== "pocket") return false;
    const fails = this.read(line.source, dialect).some(hasFault);
    if (fails && this.failed.size < MOST_FAULTS) this.failed.add(line);
    return fails;
  }

  /** No slip makes a keyword of another BASIC, or the same name twice. */
  private hasOwnWord(line: SampleLine, dialect: DialectName, other: DialectName): boolean {
    const { keywords } = machineOf(other).tokens;
    const seen = this.tokensOf(line, other);
    return this.tokensOf(line, dialect).some(({ kind, text }) => {
      if (
        !/^[A-Z]{2}/.test(text) ||
        seen.some((token) => token.kind === kind && token.text === text)
      )
        return false;
      if (kind === "keyword") return line.code.includes(text);
      if (kind !== "name" || !keywords.some((word) => text.includes(word))) return false;
      return this.sample.flatMap(({ code }) => code.split(text).slice(1)).length > 1;
    });
  }

  private tokensOf({ source }: SampleLine, dialect: DialectName): Token[] {
    return this.read(source, dialect).flatMap(({ tokens }) => tokens);
  }

  /** QBasic may make several lines of the rows that were joined into one. */
  private read(line: SourceLine, dialect: DialectName): ParsedLine[] {
    if (dialect === "qbasic") {
      const pieces = [line.label, ...(line.joined ?? [])];
      return pieces.flatMap(({ row }) => this.qbasicRows().get(row.number) ?? []);
    }
    const known = this.parsedIn(dialect);
    const parsed =
      known.get(line) ?? parseLine(this.typistOf(dialect)(line), dialectWithDisk(dialect));
    known.set(line, parsed);
    return [parsed];
  }

  private qbasicRows(): Map<number, ParsedLine> {
    if (this.rows) return this.rows;
    const lines = this.openAsQbasic()[0].lines.slice(0, MOST_LINES);
    const parsed = parseLines(lines.map(typistFor(lines, "qbasic")), dialectOf("qbasic"));
    return (this.rows = new Map(
      lines.map(({ label }, index) => [label.row.number, parsed[index]]),
    ));
  }
}

function hasFault({ statements }: ParsedLine): boolean {
  return statements.some(
    (statement) =>
      (statement.fault && statement.fault.kind !== "undefinedLine") ||
      // Any unknown word reads as a call of a SUB, but a listing with SUBs is never on trial.
      (statement.kind === "structured" && statement.form.kind === "call"),
  );
}

/** A line that is out of all measure is left for the limits to refuse. */
function typistFor(lines: SourceLine[], dialect: DialectName): (line: SourceLine) => ListingLine {
  const machine = machineOf(dialect);
  const translate = translatorFor(lines, machine, new Notes());
  return (line) => {
    const isSound = line.text.length <= LONGEST_LINE && findDeepBracket(line.text) === undefined;
    const text = isSound ? translate(line).text : "";
    return {
      number: line.number,
      isRow: line.isRow,
      text,
      locate: () => placeOf(line.label, machine),
    };
  };
}
