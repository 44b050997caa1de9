import { append } from "@ungoto/base";
import type { Variable } from "@ungoto/lower/ir";
import { isPlural, plural, singular } from "../english/inflect.ts";
import { headOf, withHead, type Phrase } from "../english/phrases.ts";

import type { Facts } from "./facts.ts";

/** How far each kind of evidence is trusted. */
const WEIGHTS = {
  chosen: 100,
  legend: 8,
  prompt: 7,
  aside: 6,
  stated: 6,
  bare: 5,
  heading: 4.5,
  unit: 4.5,
  axis: 4,
  place: 3.5,
  numbered: 3.2,
  loose: 2.5,
  initials: 2.6,
  measure: 3,
  remark: 2.5,
  role: 3,
  copy: 4,
  warning: 1.6,
};

/** Below this a variable keeps its letter. */
const ENOUGH = 3;
/** An author often picks the first letter of the word in mind. */
const INITIAL_BONUS = 1.5;
/** What a clue adds to a better one that agrees with it. */
const ECHO = 0.35;
/** A rival of the same kind that weighs this much of the best leaves the matter open. */
const CLOSE = 0.8;

export type ClueKind = keyof typeof WEIGHTS;

export interface Clue extends Phrase {
  kind: ClueKind;
  /** Of its kind's weight. */
  share?: number;
  line?: number;
  /** For the user, as in `printed after "SCORE"`. */
  why: string;
}

export interface Verdict extends Clue {
  weight: number;
  /** The clues agree on the noun, and differ in the rest. */
  isVague?: boolean;
}

export function quoted(text: string): string {
  const tidy = text.trim().replace(/\s+/g, " ");
  return `'${tidy.length > 60 ? `${[...tidy].slice(0, 59).join("")}…` : tidy}'`;
}

export function described({ words, line, why }: Clue): string {
  return `${words.join(" ")}: ${why}${line === undefined ? "" : ` (line ${line})`}`;
}

function fitsLetters({ name }: Variable, { words, kind }: Clue): boolean {
  const isQuoted = kind !== "role" && kind !== "axis" && kind !== "copy";
  return isQuoted && words.some((word) => word.length > 2 && word[0] === name[0].toLowerCase());
}

function topicOf({ words }: Phrase): string {
  const head = headOf(words);
  return singular(words[head > 0 && words[head] === "number" ? head - 1 : head]);
}

function agree(first: Phrase, second: Phrase): boolean {
  return first.words.some(
    (word) => word !== "to" && second.words.some((other) => singular(word) === singular(other)),
  );
}

/** What is known of each variable's meaning. */
export class Clues {
  private readonly found = new Map<Variable, Clue[]>();
  private readonly verdicts = new Map<Variable, Verdict | undefined>();

  private readonly stores: Facts["stores"];

  constructor({ stores }: Facts) {
    this.stores = stores;
  }

  add(variable: Variable, clue: Clue): void {
    if (
      clue.kind !== "chosen" &&
      clue.kind !== "role" &&
      /^(number|value|data|thing|variable|result|computer|machine|human|[a-z]{2})s?$/.test(
        clue.words.join(),
      )
    )
      clue = { ...clue, share: 0.2 };
    const known = this.found.get(variable);
    const isRepeat = (other: Clue): boolean =>
      other.kind === clue.kind &&
      other.words.join() === clue.words.join() &&
      (other.line === clue.line || clue.kind === "role");
    if (known && ((known.length > 40 && clue.kind !== "chosen") || known.some(isRepeat))) return;
    append(this.found, variable, clue);
    this.verdicts.delete(variable);
  }

  of(variable: Variable): Clue[] {
    return this.found.get(variable) ?? [];
  }

  /** Nothing if the evidence is weak, or conflicts. */
  verdictOn(variable: Variable): Verdict | undefined {
    if (!this.verdicts.has(variable)) this.verdicts.set(variable, this.weigh(variable));
    return this.verdicts.get(variable);
  }

  private weigh(variable: Variable): Verdict | undefined {
    const topics = new Map<string, Verdict[]>();
    for (const clue of this.of(variable)) {
      const bonus = fitsLetters(variable, clue) ? INITIAL_BONUS : 1;
      append(topics, topicOf(clue), {
        ...clue,
        weight: WEIGHTS[clue.kind] * (clue.share ?? 1) * bonus,
      });
    }
    const ranked = [...topics.values()].map(summed).sort((a, b) => b.weight - a.weight);
    const [best] = ranked;
    if (!best || best.weight < ENOUGH) return undefined;
    // Two words for a value that is stored only once are two words for one thing.
    const isSteady =
      !variable.isArray && this.stores.get(variable)?.length === 1 && best.kind === "unit";
    const isRival = (other: Verdict): boolean =>
      !isSteady &&
      other.kind === best.kind &&
      other.weight >=
        (best.kind === "prompt" && other.weight >= WEIGHTS.prompt ? CLOSE / 2 : CLOSE) *
          best.weight &&
      !agree(best, other);
    const verdict = ranked.slice(1).some(isRival)
      ? ranked.find(({ kind, weight }) => kind === "role" && kind !== best.kind && weight >= ENOUGH)
      : best;
    if (!verdict || !variable.isArray || variable.isCell || verdict.kind === "chosen")
      return verdict;
    const many = (words: string[]): string[] =>
      words.some(isPlural) ? words : withHead(words, plural);
    return { ...verdict, words: many(verdict.words), fuller: verdict.fuller?.map(many) };
  }
}

/** Clues that are about the same noun, as one. If the best differ in the rest, the noun is all that is sure. */
function summed(clues: Verdict[]): Verdict {
  const [best, ...others] = clues.sort((a, b) => b.weight - a.weight);
  const weight = others.slice(0, 3).reduce((sum, other) => sum + ECHO * other.weight, best.weight);
  const peers = others.filter((other) => other.weight >= CLOSE * best.weight);
  const head = headOf(best.words);
  const common = best.words.filter(
    (word, at) =>
      at === head ||
      (at === head - 1 && best.words[head] === "number") ||
      peers.every(({ words }) => words.includes(word)),
  );
  const words = common.at(-1) === "to" ? common.slice(0, -1) : common;
  const isVague = words.length < best.words.length;
  const fuller = (isVague ? [] : [best, ...others])
    .filter(({ kind }) => kind !== "warning")
    .flatMap((clue) => [clue.words, ...(clue.fuller ?? [])]);
  const owners = new Set(clues.flatMap(({ owner }) => owner ?? []));
  return {
    ...best,
    weight,
    words,
    isVague,
    owner: owners.size === 1 ? [...owners][0] : undefined,
    fuller: fuller.filter((one) => one.length > words.length),
  };
}
