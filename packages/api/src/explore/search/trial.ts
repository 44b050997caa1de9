import type { Failure } from "../../report/account.ts";
import type { Play } from "../result.ts";
import type { Question } from "./question.ts";

export interface Answer {
  question: Question;
  /** What is typed for each variable; for a key, one character. */
  values: string[];
  isSensible: boolean;
}

/** The program compared something that looks like a part of an answer with something else. */
export interface Clue {
  /** Which answer of the trial, and which of its values. */
  at: number;
  field: number;
  comparison: number;
  own: number | string;
  other: number | string;
  /** How many clues the comparison had given before. One that has given few lies deep in the program. */
  staleness: number;
}

/** A moment in a trial: how many answers it had taken, and how many steps. */
export interface Moment {
  position: number;
  cost: number;
}

/** One run of the program, and all that was learnt from it. */
export interface Trial {
  seed: number | undefined;
  answers: Answer[];
  /** `stalled` means that it went on too long without a question. */
  end: "end" | "input" | "error" | "stalled";
  failure?: Failure;
  lastStatement: number;
  /** The features that it showed, each at its first moment. */
  marks: (Moment & { feature: number })[];
  /** For comparisons that have only ever come out one way: the least that the sides differed by. */
  gaps: Map<number, Moment & { gap: number }>;
  clues: Clue[];
  /** The most steps that it took between two questions. */
  longestQuiet: number;
  /** How many statements had run when it last ran a new one. */
  statementsToLastNew: number;
  /** If it stalled, the first statement of the loop. */
  loop?: number;
}

/** How many of its answers come before the first silly one. */
export function sensibleLength({ answers }: Trial): number {
  const first = answers.findIndex(({ isSensible }) => !isSensible);
  return first < 0 ? answers.length : first;
}

export function isSensible(trial: Trial): boolean {
  return sensibleLength(trial) === trial.answers.length;
}

export function playOf({ seed, answers }: Trial): Play {
  const typed = (isKey: boolean): string[] =>
    answers.filter(({ question }) => question.isKey === isKey).map(({ values }) => values.join());
  const [input, keys] = [typed(false), typed(true).join("")];
  return { input, ...(keys && { keys }), ...(seed !== undefined && { seed }) };
}
