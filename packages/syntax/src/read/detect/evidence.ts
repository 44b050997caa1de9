import type { Clue } from "../../dialects/profile.ts";
import { RECORDS } from "../../dialects/registry.ts";
import type { DialectName } from "../../listing.ts";
import { allClues } from "./clues.ts";
import { allowsForSlips, type SampleLine } from "./sample.ts";

/** Something that speaks for some dialects. */
export interface Finding {
  /** To follow "it has". */
  name: string;
  line: number;
  dialects: readonly DialectName[];
  weight: number;
}

const ASSIGNED =
  /(?<=(?:^|:|THEN|ELSE|LET|FOR|DIM) ?)[A-Z][A-Z\d]+[$%]?(?: ?\((?=[^:]*\) ?=)|(?= ?=))/g;
const ASKED =
  /(?<=(?:INPUT|READ)(?: ?" *" ?;)? ?(?:\w+[$%]? ?, ?)*)[A-Z][A-Z\d]+[$%]?(?= ?(?:[,:]|$))/g;
const PRINTED = /(?<=(?:PRINT|INPUT|\?)[^":]*")[^"]*/g;
export const HINT = 1;
export const SIGN = 3;
const WEIGHTS = { hint: HINT, sign: SIGN, proof: 6 };
const TIEBREAK = HINT / 4;
const FEWEST_LINES_FOR_STYLE = 3;
/** V8 compiles a pattern twice, to bytecode and then in earnest, unless its first text is this long. */
const LONG_TEXT = "\n".repeat(1000);

export function findEvidence(sample: SampleLine[]): Finding[] {
  const habits = [findLongNames, findSmallLetters, findSmallAnswers, findPromptCommas, findScreen];
  return [
    ...allClues().flatMap(([clue, dialects]) => findClue(clue, dialects, sample)),
    ...habits.flatMap((find) => find(sample)),
  ];
}

/** What is seen in several lines is less likely to be a typing error. */
export function weigh(weight: number, lines: number): number {
  return lines === 0 ? 0 : weight * (2 + Math.min(Math.floor(Math.log2(lines)), 3));
}

export function speaksFor({ dialects }: Finding, dialect: DialectName): boolean {
  return (
    dialects.includes(dialect) || dialects.includes(RECORDS[dialect].detection?.like ?? dialect)
  );
}

function found(
  name: string,
  places: SampleLine[],
  dialects: readonly DialectName[],
  weight: number,
): Finding[] {
  if (places.length === 0) return [];
  return [{ name, line: places[0].source.number, dialects, weight: weigh(weight, places.length) }];
}

function findClue(clue: Clue, dialects: DialectName[], sample: SampleLine[]): Finding[] {
  const [weight, pattern, name, ...manner] = clue;
  const inText = manner.includes("inText");
  const subject = (line: SampleLine): string => (inText ? line.text : line.code);
  pattern.test(LONG_TEXT);
  const places = sample.filter((line) => pattern.test(subject(line)));
  const match = places.length > 0 && pattern.exec(subject(places[0]));
  if (!match) return [];
  const isAlone =
    places.length === 1 && !pattern.test(match.input.slice(match.index + match[0].length));
  if (manner.includes("frail") && isAlone && allowsForSlips(sample)) return [];
  return found(name ?? match[0].replace(/[ (]+$/, ""), places, dialects, WEIGHTS[weight]);
}

/** Two names that are one variable wherever only two letters count. */
function findLongNames(sample: SampleLine[]): Finding[] {
  const byStem = new Map<string, string>();
  for (const line of sample) {
    for (const [match] of [...line.code.matchAll(ASSIGNED), ...line.code.matchAll(ASKED)]) {
      const name = match.replace(" ", "");
      const stem = name.replace(/(?<=..)[A-Z\d]+/, "");
      const other = byStem.get(stem);
      if (other === name || RECORDS.altair.tokens.keywords.some((word) => name.includes(word)))
        continue;
      if (other)
        return found(`both ${other} and ${name}`.replaceAll("(", ""), [line], ["gwbasic"], SIGN);
      byStem.set(stem, name);
    }
  }
  return [];
}

/** petcat writes a Commodore's capitals as small letters. */
function findSmallLetters(sample: SampleLine[]): Finding[] {
  const small = sample.filter(({ text }) => /^\s*[a-z?]/.test(text) && !/[A-Z]/.test(text));
  const isPetcat =
    small.length >= sample.length * 0.75 &&
    (small.length >= FEWEST_LINES_FOR_STYLE || findSmallAnswers(sample).length > 0);
  return found("small letters throughout", isPetcat ? small.slice(0, 2) : [], ["c64"], HINT);
}

/** Answers that the older keyboards, which give only capitals, could never match. */
function findSmallAnswers(sample: SampleLine[]): Finding[] {
  const tests = sample.filter(({ code }) => /IF.*\$/.test(code));
  const comparing = (answer: RegExp): SampleLine[] =>
    tests.filter(({ text }) => answer.test(text.replace(/(?:then|goto).*/i, "")));
  const small = comparing(/[=>] ?"[A-Z]/).length > 0 ? [] : comparing(/[=>] ?"[a-z]/);
  return found("answers in small letters", small.slice(0, 1), ["gwbasic", "c64"], HINT);
}

function findPromptCommas(sample: SampleLine[]): Finding[] {
  const commas = sample.filter(({ code }) => /INPUT ?" *" ?,/.test(code));
  const isSlip = commas.length === 1 && sample.some(({ code }) => /INPUT ?" *" ?;/.test(code));
  return isSlip ? [] : found("a comma after INPUT's prompt", commas, ["gwbasic", "pocket"], SIGN);
}

/** Settles between the Tandy machines and the PC, which share much of their BASIC. */
function findScreen(sample: SampleLine[]): Finding[] {
  const first = sample.find(({ code }) => /CLS|@|SOUND|RND ?\((?:[2-9]|1\d)/.test(code));
  if (!first || !allowsForSlips(sample)) return [];
  const texts = sample.flatMap(({ text }) => text.match(PRINTED) ?? []);
  const fitsTandy =
    texts.every((text) => text.length <= 64 && !/[a-z]{3}/.test(text)) &&
    !sample.some(({ code }) => /TAB ?\((?:6[4-9]|7\d)/.test(code));
  // Those who wrote for 32 columns ended a word there, and had no memory to spare for blanks.
  const long = texts.filter((text) => text.length > 32);
  const isWide =
    long.length > 1
      ? long.filter((text) => /^.{31}\w\w/.test(text)).length > long.length / 4
      : texts.length > 0 &&
        !sample.some(({ code }) => /(?:THEN|GOTO|GOSUB|PRINT|FOR|IF)["\w]/.test(code));
  const where = (holds: boolean): SampleLine[] => (holds ? [first] : []);
  return [
    ...found("capitals within 64 columns", where(fitsTandy), ["altair", "trs80", "mc10"], TIEBREAK),
    ...found("text for a wide screen", where(isWide), ["altair", "trs80", "gwbasic"], TIEBREAK),
  ];
}
