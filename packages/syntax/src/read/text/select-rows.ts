// Sets aside the rows around a listing: Markdown, a terminal's commands and replies, titles.
import type { Notes } from "../notes.ts";
import { isProse, isStatement } from "../resemblance.ts";
import { wholeRow, type Row, type Span } from "../source-line.ts";

/** A row that is not blank, and what it would be if it began a line. */
export interface Candidate {
  row: Row;
  /** Nothing blank or skipped lies between it and the candidate before. */
  adjacent: boolean;
  label?: Span & { number: number };
  /** What follows the number, or the whole row, trimmed. */
  body: string;
  /** A number, then something that reads as a statement. */
  isLine: boolean;
}

const SKIPPED = "skipped-text";
const FENCE = /^\s*(```|~~~)[`~]*\s*[\w+-]*\s*$/;
const NUMBERED = /^([\s\u200b]*(?:[>\]]\s*)?)(\d{1,15})/;
const COMMAND = /^\s*(?:[>\]]\s*)?(L?LIST[\s\d,-]*|RUN|NEW|C?(?:LOAD|SAVE)(?:\s*".*)?)$/i;
const PROMPT = /^\s*(OK|READY\.?|[>\]]_?)$/i;

function describe(row: Row, adjacent: boolean): Candidate {
  const match = NUMBERED.exec(row.text);
  if (!match) return { row, adjacent, label: undefined, body: row.text.trim(), isLine: false };
  const label = { row, start: match[1].length, end: match[0].length, number: Number(match[2]) };
  const body = row.text.slice(label.end).trim();
  return { row, adjacent, label, body, isLine: isStatement(body) };
}

/** A row with a lone quote is the end of a wrapped string. */
function isStudioComment({ text }: Row): boolean {
  return /^\s*!-/.test(text) && text.split('"').length % 2 === 1;
}

export function selectRows(rows: Row[], notes: Notes): Candidate[] {
  const filled = rows.filter((row) => {
    if (!isStudioComment(row)) return row.text.trim() !== "";
    notes.inform(SKIPPED, "Skipped this comment of CBM prg Studio.", wholeRow(row));
    return false;
  });
  const gapAt = (index: number): number =>
    index === 0 ? Infinity : filled[index].number - filled[index - 1].number;
  const doubleSpaced = filled.length > 2 && filled.every((_, index) => gapAt(index) > 1);
  const all = filled.map((row, index) => describe(row, gapAt(index) <= (doubleSpaced ? 2 : 1)));
  const kept = withoutTitles(withinFences(all, notes), notes);
  if (kept.length === all.length) return all;
  const isKept = new Set(kept);
  for (const [index, candidate] of all.entries()) candidate.adjacent &&= isKept.has(all[index - 1]);
  return kept;
}

function withinFences(candidates: Candidate[], notes: Notes): Candidate[] {
  const fences = candidates.filter(({ row, label }) => !label && FENCE.test(row.text));
  if (fences.length === 0) return candidates;
  const blocks: Candidate[][] = [[]];
  for (const candidate of candidates) {
    if (FENCE.test(candidate.row.text)) blocks.push([]);
    else blocks[blocks.length - 1].push(candidate);
  }
  // A fence may have been lost in copying, so a block counts by what it holds.
  const hasLines = (block: Candidate[]): boolean => block.some(({ isLine }) => isLine);
  const isDeletions = (block: Candidate[]): boolean => block.every(({ body }) => body === "");
  notes.inform(SKIPPED, "Skipped the Markdown around the listing.", wholeRow(fences[0].row));
  return blocks.filter((block) => hasLines(block) || isDeletions(block)).flat();
}

/** Skips what is above the first line. A title may itself start with a number. */
function withoutTitles(candidates: Candidate[], notes: Notes): Candidate[] {
  const firstNumber = candidates.find(({ isLine }) => isLine)?.label?.number ?? Infinity;
  const start = candidates.findIndex(({ label, body, isLine }, index) => {
    if (!label) return false;
    if (isLine || body === "" || firstNumber === Infinity || /["=]/.test(body)) return true;
    const next = candidates[index + 1];
    const standsApart = !next.adjacent || !next.label;
    return label.number < firstNumber && !(standsApart && (isProse(body) || /^[.)]\s/.test(body)));
  });
  if (start < 0) return candidates;
  for (const candidate of candidates.slice(0, start)) {
    if (isTerminalTalk(candidate)) skipTerminalTalk(candidate, notes);
    else skipStray(candidate, notes, "Skipped this text above the first line.");
  }
  return candidates.slice(start);
}

export function isTerminalTalk({ label, body }: Candidate): boolean {
  return !label && (COMMAND.test(body) || PROMPT.test(body));
}

export function isRunCommand({ label, body }: Candidate): boolean {
  return !label && COMMAND.exec(body)?.[1].toUpperCase() === "RUN";
}

export function skipTerminalTalk({ row }: Candidate, notes: Notes): void {
  notes.inform(
    SKIPPED,
    "Skipped this command, prompt or output of a terminal session.",
    wholeRow(row),
  );
}

export function isRemark({ label, body }: Candidate): boolean {
  return !label && /^(REM|')/i.test(body);
}

/** Skips a row that cannot be part of a wrapped line; it is a warning if it might be meant to run. */
export function skipStray(candidate: Candidate, notes: Notes, message: string): void {
  const { row, label, body } = candidate;
  if (isRemark(candidate)) {
    notes.inform(SKIPPED, "Skipped this remark with no line number.", wholeRow(row));
  } else if (label) {
    const guess = `Skipped this row: it reads as a title or a note, not as line ${label.number}.`;
    notes.warn(SKIPPED, guess, row);
  } else if (hidesLine(body)) {
    const hidden = "Skipped this row, though it may hold a line: its number must come first.";
    notes.warn(SKIPPED, hidden, row);
  } else if (isUnnumberedStatement(body)) {
    const lost = "Skipped this statement: with no line number it is not part of the program.";
    notes.warn(SKIPPED, lost, row);
  } else {
    notes.inform(SKIPPED, message, wholeRow(row));
  }
}

function hidesLine(body: string): boolean {
  const rest = /^[^"]*?\d ([A-Z?].*)/.exec(body)?.[1] ?? "";
  return !isStatement(body) && (rest.startsWith("REM ") || isUnnumberedStatement(rest));
}

/** Whether its statements mostly have no number, given how many rows have one. */
export function lacksNumbers(rows: Row[], numbered: number): boolean {
  const most = 2 * numbered + (numbered > 0 ? 10 : 0);
  return (
    rows.length > most &&
    rows.filter(({ text }) => isUnnumberedStatement(text.trim())).length > most
  );
}

/** Stricter than for a numbered row, since many a title starts with the letters of a keyword. */
function isUnnumberedStatement(body: string): boolean {
  return (
    isStatement(body) &&
    /^(?!:)(.*["=(]|(CLS|END|STOP|RETURN|PRINT|NEXT( \w+)?|(GOTO|GOSUB|CLEAR) ?\d+)$)/i.test(body)
  );
}
