import { NAMED_KEYS } from "@ungoto/runtime/hosts";
import type { Brief } from "./brief.ts";
import { followClue, spellNumber } from "./clues.ts";
import type { Dice } from "./dice.ts";
import { isInvited, wordsIn, type Field, type Question } from "./question.ts";
import type { Answer, Clue, Trial } from "./trial.ts";

/** How one trial is played. Each is a chance. */
export interface Manner {
  /** That an answer need not be sensible. */
  daring: number;
  /** That a question gets the answer that it got last time. */
  habit: number;
  /** That it gets what the program compared that answer with. */
  cunning: number;
  /** That it gets one of its promising answers, or one like it. */
  prudence: number;
  /** That a look at the keyboard finds no key. */
  idleness: number;
}

export const ODD_NUMBERS = [
  "0",
  "0",
  "-1",
  "-5",
  ".5",
  "1.5",
  "11",
  "99",
  "256",
  "1000",
  "40000",
  "1E9",
  "",
];
export const ODD_TEXTS = [
  "",
  "",
  "?",
  "0",
  "-1",
  "X",
  "A B",
  "ABCDEFGHIJKLMNOPQRSTUVWXYZ".repeat(2),
];
const YES_OR_NO = ["YES", "NO", "Y", "N"];
const NAMES = ["SAM", "ALEX", "CAT", "HELLO", "A"];
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SPECIAL_KEYS = Object.keys(NAMED_KEYS);
const KEYS = [" \r", "YN123", SPECIAL_KEYS.slice(0, 4), LETTERS, "0123456789"];
const RARE_KEYS = [SPECIAL_KEYS, "\x1b\b\t,./;:+-=<>@", LETTERS.toLowerCase()];
/** Characters of output. */
const RECENT = 300;
const MOST_TRIES = 5;
const MOST_LOOKED_BACK = 40;

export function answerOf(question: Question, values: string[]): Answer {
  return { question, values, isSensible: isInvited(question, values) };
}

/** Makes up answers from what the program tests for, what it prints, and what has worked. */
export class Answers {
  private readonly dice: Dice;
  private readonly glyphs: string[];
  private readonly shortcuts: string[];

  constructor(dice: Dice, { plan, shortcuts }: Brief) {
    this.dice = dice;
    this.glyphs = plan.glyphs;
    this.shortcuts = shortcuts;
  }

  manner(): Manner {
    const { dice } = this;
    return {
      daring: dice.pick([0, 0, 0.1, 0.5, 1]),
      habit: dice.pick([0, 0, 0.2, 0.5, 0.9]),
      cunning: dice.pick([0.1, 0.3, 0.9]),
      prudence: dice.pick([0, 0.3, 0.9]),
      idleness: dice.pick([0, 0.1, 0.5, 0.9]),
    };
  }

  /** The next answer of a trial that is under way. */
  next(question: Question, trial: Trial, shown: string, manner: Manner): Answer {
    const { dice } = this;
    if (question.isKey && dice.chance(manner.idleness)) return answerOf(question, ["\0"]);
    if (this.shortcuts.length > 0 && dice.chance(0.4)) {
      // The program may read a number that was typed before the key.
      const number = dice.chance(0.3) ? `${dice.scale(20)} ` : "";
      const values = question.fields.map(() => number + dice.pick(this.shortcuts));
      return { question, values, isSensible: true };
    }
    if (question.promising.length > 0 && dice.chance(manner.prudence)) {
      const proven = answerOf(question, dice.pick(question.promising));
      const answer = dice.chance(0.3) ? this.varied(proven) : proven;
      if (manner.daring > 0 || answer.isSensible) return answer;
    }
    const isDaring = dice.chance(manner.daring);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const values =
        this.recalled(question, trial, manner) ?? this.values(question, shown, isDaring);
      const answer = answerOf(question, values);
      if (isDaring || answer.isSensible) return answer;
    }
    return this.fresh(question, false);
  }

  fresh(question: Question, isDaring: boolean): Answer {
    return answerOf(question, this.values(question, "", isDaring));
  }

  followed(answer: Answer, clues: Clue[]): Answer | undefined {
    const clue = this.dice.best(clues, 3, ({ staleness }) => staleness);
    const values = followClue(answer, clue, this.dice.pick([0, 0, 0, 0, 1, -1]), this.glyphs);
    return values && answerOf(answer.question, values);
  }

  /** One of its values is a little different, or new. */
  varied({ question, values }: Answer): Answer {
    const { dice } = this;
    const field = dice.between(0, values.length - 1);
    const isNudged = !question.fields[field].isText && !question.isKey && dice.chance(0.5);
    const value = isNudged
      ? spellNumber(this.nudged(Number(values[field])))
      : this.values(question, "", dice.chance(0.5))[field];
    return answerOf(question, values.with(field, value));
  }

  nudged(value: number): number {
    const { dice } = this;
    const size = dice.chance(0.15)
      ? 0.1
      : dice.scale(Math.min(Math.ceil(Math.abs(value) / 2) + 1, 1e6));
    return dice.chance(0.5) ? value + size : value - size;
  }

  /** From this trial's last answer to the question, or from one that was of use in another. */
  private recalled(question: Question, trial: Trial, manner: Manner): string[] | undefined {
    const { dice } = this;
    const { answers, clues } = trial;
    const oldest = Math.max(answers.length - MOST_LOOKED_BACK, 0);
    let at = answers.length - 1;
    while (at >= oldest && answers[at].question !== question) at--;
    if (at >= oldest) {
      if (dice.chance(manner.habit)) return answers[at].values;
      if (dice.chance(manner.cunning)) {
        const own = clues.slice(-2 * MOST_LOOKED_BACK).filter((clue) => clue.at === at);
        if (own.length > 0) return this.followed(answers[at], own)?.values;
      }
    }
    const { fruitful } = question;
    return fruitful.length > 0 && dice.chance(0.25) ? dice.pick(fruitful) : undefined;
  }

  private values(question: Question, shown: string, isDaring: boolean): string[] {
    return question.fields.map((field) => {
      if (question.isKey) return this.key(field, question);
      const isObscure = field.isParsed && field.words.length + field.vocabulary.size === 0;
      if (isDaring && this.dice.chance(isObscure ? 0.4 : 0.15)) {
        const printed = wordsIn(shown.slice(-RECENT)).filter(
          (it) => field.isText || /^\d/.test(it),
        );
        if (printed.length > 0) return this.dice.pick(printed);
      }
      return field.isText
        ? this.text(field, question, shown, isDaring)
        : this.number(field, isDaring);
    });
  }

  private number(field: Field, isDaring: boolean): string {
    const { dice } = this;
    const { numbers, thresholds, ranges, rivals, hasUnknownLimit, low, high } = field;
    if (ranges.length > 0 && dice.chance(0.3))
      return spellNumber(dice.between(...dice.pick(ranges)));
    if (isDaring && hasUnknownLimit && rivals.length > 0 && dice.chance(0.5)) {
      return spellNumber(Math.floor(dice.pick(rivals) * dice.fraction()));
    }
    if (isDaring && dice.chance(0.5)) {
      if (dice.chance(0.25)) return dice.pick(ODD_NUMBERS);
      if (dice.chance(0.1)) return spellNumber(dice.between(-20, 100) / 10);
      if (dice.chance(0.3)) return spellNumber(dice.between(low - 1, high + 2));
      return String(dice.scale(dice.pick([30, 300, 10_000])));
    }
    const namedShare = low === high ? 0.9 : numbers.length / (numbers.length + 4);
    if (numbers.length > 0 && dice.chance(namedShare)) return spellNumber(dice.pick(numbers));
    if (thresholds.length > 0 && dice.chance(isDaring ? 0.3 : 0.1)) {
      const edge = dice.pick(thresholds) - dice.between(0, 1);
      if (isDaring || (edge >= low && edge <= high)) return spellNumber(edge);
    }
    const width = Math.min(high - low, 1e9);
    return spellNumber(
      low + (dice.chance(0.3) ? dice.scale(width + 1) - 1 : dice.between(0, width)),
    );
  }

  private text(field: Field, question: Question, shown: string, isDaring: boolean): string {
    const { dice } = this;
    const { offered } = question;
    const { words, numbers, thresholds, isParsed, vocabulary } = field;
    if (vocabulary.size > words.length && dice.chance(0.5))
      return this.command(field, question, shown);
    if (numbers.length + thresholds.length > 0 && dice.chance(0.6))
      return this.number(field, isDaring);
    if (words.length > 0 && dice.chance(words.length > 1 ? 0.8 : 0.5)) return dice.pick(words);
    if (isDaring && dice.chance(0.2)) return dice.pick(ODD_TEXTS);
    if (offered.length > 0 && dice.chance(0.15)) return dice.pick(offered);
    if (!isParsed || dice.chance(0.2)) return dice.pick(words.length > 0 ? YES_OR_NO : NAMES);
    if (dice.chance(0.2)) return this.number(field, isDaring);
    const shapes = [["0123456789"], [LETTERS], ["ABCDEFGH", "12345678"], [words.join("") || "12"]];
    const shape = dice.pick(shapes);
    const length = dice.scale(6);
    return Array.from({ length }, (_, at) => dice.pick(shape[at % shape.length])).join("");
  }

  /** A word that the program knows, or a verb and a noun. */
  private command({ vocabulary, isParsed }: Field, { fruitful }: Question, shown: string): string {
    const { dice } = this;
    const known = [...vocabulary];
    if (!isParsed || dice.chance(0.4)) return dice.pick(known);
    const proven = fruitful.length > 0 && dice.chance(0.5);
    const [verb] = (proven ? dice.pick(fruitful)[0] : dice.pick(known)).split(" ");
    const inSight = wordsIn(shown.slice(-RECENT)).filter((word) => vocabulary.has(word));
    return `${verb} ${dice.pick(inSight.length > 0 && dice.chance(0.5) ? inSight : known)}`;
  }

  private key({ words, isText, vocabulary }: Field, { offered }: Question): string {
    const { dice } = this;
    if (!isText) return dice.pick("0123456789");
    if (words.length > 0 && dice.chance(0.6)) return dice.pick(words);
    if (vocabulary.size > 0 && dice.chance(0.4)) return dice.pick([...vocabulary]);
    if (offered.length > 0 && dice.chance(0.15)) return dice.pick(offered)[0];
    return dice.pick(dice.pick(dice.chance(0.15) ? RARE_KEYS : KEYS));
  }
}
