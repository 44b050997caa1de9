// Guesses at what a refused statement was meant to be. Each guess is tried on the real parser.
import type { Diagnostic } from "@ungoto/base";
import type { SourceStatement } from "@ungoto/lower/ir";
import { at, replacing, type Spot } from "../findings.ts";
import type { Finding } from "../rule.ts";
import type { Subject } from "../subject.ts";

export interface Respelling {
  spot: Spot;
  replacement: string;
  /** A sentence that proposes it. */
  advice: string;
}

/** A listing with more faults than this is in another dialect, and guesses would only mislead. */
const MOST_FAULTS = 50;
const MOST_GUESSES = 40;
/** Each guess reads its whole line again, and no machine took a longer one. */
const LONGEST_LINE = 300;

/** How many statements of the line the machine would refuse, once a stretch of it is replaced. */
export function refusalsWith(
  { listing, source }: Subject,
  { line, start, end }: Spot,
  replacement: string,
): number {
  const text = line.text.slice(0, start) + replacement + line.text.slice(end);
  const lines = [{ number: line.number, text, locate: () => line.locate(start, end) }];
  const { diagnostics } = source.lowerOther({ ...listing, lines });
  return diagnostics.filter(({ rule }) => rule === "syntax-error" || rule === "type-mismatch")
    .length;
}

export function isGuessable({ line }: Spot): boolean {
  return line.text.length <= LONGEST_LINE;
}

export function refusalsAt(subject: Subject, { line }: Spot): number {
  return refusalsWith(subject, { line, start: 0, end: 0 }, "");
}

/** The statement that a diagnostic of lowering stands in. */
function statementAt(
  { text, mended }: Subject,
  { line, place }: Diagnostic,
): SourceStatement | undefined {
  return text.statementsIn(line ?? -1).findLast((statement) => {
    const start = at(statement).place;
    if (!mended.broken.has(statement) || !start || !place) return false;
    return (start.row - place.row || start.column - place.column) <= 0;
  });
}

/**
 * Lowering's diagnostics of one rule, each with the first guess that mends it. Guesses come in
 * groups; if two of one group both work, neither is sure enough to be a fix.
 */
export function* withRespellings(
  subject: Subject,
  rule: string,
  guessesFor: (subject: Subject, statement: SourceStatement) => Respelling[][],
): Generator<Finding> {
  const faults = subject.program.diagnostics.filter((diagnostic) => diagnostic.rule === rule);
  for (const [index, fault] of faults.entries()) {
    const statement = index < MOST_FAULTS ? statementAt(subject, fault) : undefined;
    const [guess, rival] =
      statement && isGuessable(statement)
        ? firstToWork(subject, statement, guessesFor(subject, statement))
        : [];
    const message = guess ? `${fault.message} ${guess.advice}` : fault.message;
    const fix = guess && !rival ? replacing(subject, [guess.spot], guess.replacement) : undefined;
    yield { ...fault, message, ...(fix && { fix }) };
  }
}

function firstToWork(
  subject: Subject,
  statement: SourceStatement,
  groups: Respelling[][],
): Respelling[] {
  const refusals = refusalsAt(subject, statement);
  for (const group of groups) {
    const working = group
      .slice(0, MOST_GUESSES)
      .filter(({ spot, replacement }) => refusalsWith(subject, spot, replacement) < refusals);
    if (working.length > 0) return working;
  }
  return [];
}
