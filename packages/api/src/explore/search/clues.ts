// When the program compares what was typed with something else, that is worth typing next time.
import { asTyped } from "./question.ts";
import type { Answer, Clue, Trial } from "./trial.ts";

/** A program may ask for several things before it tests any. */
const ANSWERS_WATCHED = 3;
const MOST_COMPARISONS = 400;
const MOST_RIVALS = 8;
const MOST_WORDS = 300;
const MOST_CLUES = 40;

interface Watched {
  at: number;
  field: number;
  text: string | undefined;
  numbers: number[];
}

/** What a program may have made of a text: its value, its length, its digits and its codes. */
function numbersIn(text: string): number[] {
  const start = [...text.slice(0, 6)];
  const codes = start.map((character) => character.charCodeAt(0));
  return [parseFloat(text), text.length, ...start.map(parseFloat), ...codes];
}

export class ClueFinder {
  private readonly trial: Trial;
  /** By each comparison, in all trials. */
  private readonly given: Uint32Array;
  private readonly glyphs: string[];
  private watched: Watched[] = [];
  private comparisonsLeft = 0;
  private mostClues = 0;

  constructor(trial: Trial, given: Uint32Array, glyphs: string[]) {
    this.glyphs = glyphs;
    this.given = given;
    this.trial = trial;
  }

  noteAnswer(): void {
    const { answers, clues } = this.trial;
    const at = answers.length - 1;
    const { question, values } = answers[at];
    const isNoKey = values[0] === "\0";
    this.comparisonsLeft = isNoKey ? 0 : MOST_COMPARISONS;
    if (isNoKey) return;
    this.mostClues = clues.length + MOST_CLUES;
    const fresh = question.fields.map(({ isText, isParsed }, field): Watched => {
      const text = values[field];
      if (!isText) return { at, field, text: undefined, numbers: [Number(text)] };
      return { at, field, text, numbers: isParsed ? numbersIn(text) : [] };
    });
    this.watched = fresh.concat(this.watched.filter((old) => at - old.at < ANSWERS_WATCHED));
  }

  consider(comparison: number, left: number | string, right: number | string): void {
    if (this.comparisonsLeft <= 0) return;
    this.comparisonsLeft--;
    if (!this.match(comparison, left, right)) this.match(comparison, right, left);
  }

  private noteRival(at: number, field: number, other: number): void {
    const { rivals } = this.trial.answers[at].question.fields[field];
    if (!rivals.includes(other) && rivals.push(other) > MOST_RIVALS) rivals.shift();
  }

  private learn(at: number, field: number, own: string, other: string): void {
    const { question, values } = this.trial.answers[at];
    const { vocabulary } = question.fields[field];
    if (vocabulary.size >= MOST_WORDS || vocabulary.has(other) || !other.trim()) return;
    // One letter of many is being spelt out, and not looked up.
    if (own.length === 1 && values[field].length > 1) return;
    const typed = asTyped(other, question.isKey, this.glyphs);
    if (typed) vocabulary.add(typed);
  }

  private match(comparison: number, own: number | string, other: number | string): boolean {
    for (const { at, field, text, numbers } of this.watched) {
      if (typeof own === "number" ? !numbers.includes(own) : !own || !text?.includes(own)) continue;
      if (typeof other === "string") this.learn(at, field, own as string, other);
      else if (other > 1 && own !== 0 && own !== 1) this.noteRival(at, field, other);
      if (this.trial.clues.length >= this.mostClues) return true;
      const staleness = this.given[comparison]++;
      this.trial.clues.push({ at, field, comparison, own, other, staleness });
      return true;
    }
    return false;
  }
}

export function spellNumber(value: number): string {
  return String(Number(value.toPrecision(7))).toUpperCase();
}

function withNumber(text: string, own: number, other: number): string | undefined {
  if (text.includes(String(own))) return text.replace(String(own), spellNumber(other));
  if (text.length === own && other < 40) return text.padEnd(other, text).slice(0, other);
  const isCode = Number.isInteger(other) && other > 0 && other < 256;
  return isCode
    ? text.replace(String.fromCharCode(own), () => String.fromCharCode(other))
    : undefined;
}

/** The answer's values, changed so that the clue's two sides would differ by `offset`. */
export function followClue(
  { question, values }: Answer,
  { field, own, other }: Clue,
  offset: number,
  glyphs: string[],
): string[] | undefined {
  const text = values[field];
  if (!question.fields[field].isText)
    return values.with(field, spellNumber(Number(other) + offset));
  const changed =
    typeof own === "string"
      ? text.replace(own, () => String(other))
      : withNumber(text, own, Number(other) + offset);
  const typed = changed && asTyped(changed, question.isKey, glyphs);
  return typed ? values.with(field, typed) : undefined;
}
