import { inCapitals } from "../../parse/scanner.ts";
import { machineOf } from "../machines.ts";
import type { OpenFile } from "../open-file.ts";
import { codeOf } from "../regions.ts";
import { isProse } from "../resemblance.ts";
import type { SourceLine } from "../source-line.ts";

/** A line that a listing is judged by. */
export interface SampleLine {
  source: SourceLine;
  text: string;
  /** In capitals with single blanks, and with strings and remarks emptied. */
  code: string;
  /** It has only what all of Microsoft's BASICs read alike, so parsing it tells them no further apart. */
  isCommon: boolean;
}

/** Enough for any real program, and a bound on the time for a huge one. */
export const MOST_LINES = 3000;
export const MOST_CHARACTERS = 300;
/** From this many lines on, a single oddity is more likely a slip than a habit. */
const LONG_LISTING = 6;
/** What follows a closing quote. A string that starts so, and never ends, is inside out. */
const AFTER_STRING =
  /"(?:[;,:)+]\S[^"]*|[;,)]? ?| ?(?:THEN|GOTO|ELSE|OR|AND) ?\w[^"]*|[;,:] [^"]*| :[^"]*)$/i;

/** The shared keywords, short names that are no keyword anywhere, numbers and punctuation. */
const COMMON = new RegExp(
  [
    /\b(?:PRINT|INPUT|LET|IF|THEN|GOTO|GOSUB|RETURN|ON|FOR|TO|STEP|NEXT|DIM|READ|DATA|RESTORE)\b/,
    /\b(?:END|STOP|AND|OR|NOT|POKE)\b|\bREM.*/,
    /\b(?:TAB|INT|ABS|SGN|SQR|RND|SIN|COS|TAN|LOG|EXP|PEEK|LEN|VAL|ASC|(?:LEFT|RIGHT|MID|CHR|STR)\$)\(/,
    /\b(?!AT|FN|GO|GR|ST|TI)[A-Z][A-Z\d]?\b\$?|[\d.]+|[ "(),:;=<>+*/-]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** Words that have fallen out of a string or a remark would pass for keywords, so they are left out. */
export function sampleOf(files: OpenFile[]): SampleLine[] {
  // A line that a patch replaces is no evidence: patches often carry a listing to another machine.
  const typed = new Map(files.flatMap(({ lines }) => lines.map((line) => [line.number, line])));
  return [...typed.values()]
    .slice(0, MOST_LINES)
    .map((source) => {
      const text = straighten(source.text.slice(0, MOST_CHARACTERS));
      const code = plainCode(text);
      return { source, text, code, isCommon: isCommon(code) };
    })
    .filter(({ text }) => !hasLostQuote(text) && !isProse(text));
}

export function allowsForSlips(lines: unknown[]): boolean {
  return lines.length >= LONG_LISTING;
}

function isCommon(code: string): boolean {
  return (
    code.replace(COMMON, "") === "" && !/\bIF\b(?![^:]*(?:THEN|GOTO))|INPUT ?" *" ?,/.test(code)
  );
}

/** Undoes what a word processor did. */
function straighten(text: string): string {
  return text
    .replace(/[“”„″]/g, '"')
    .replace(/[−–—]/g, "-")
    .replace(/[‘’]/g, "'");
}

function hasLostQuote(text: string): boolean {
  return text.split('"').length % 2 === 0 && AFTER_STRING.test(text);
}

export function plainCode(text: string): string {
  // The TRS-80's rules find REM without a blank, and remarks after an apostrophe.
  return inCapitals(codeOf(text, machineOf("trs80")))
    .replace(/\s+/g, " ")
    .trim();
}
