// Crashes lie at the edges, and show no sign of being near. So every question is given each of these once.
import { answerOf, ODD_NUMBERS, ODD_TEXTS } from "./answers.ts";
import type { Field, Question } from "./question.ts";
import type { Answer, Trial } from "./trial.ts";

const FIRST_NUMBERS = 4;
/** An answer may do its harm a few questions later. */
const ANSWERS_AFTER = 6;

function edgesOf({ isText, low, high }: Field): string[] {
  if (isText) return [...new Set(ODD_TEXTS)];
  const first = Array.from({ length: FIRST_NUMBERS }, (_, index) => low + index);
  return [...new Set([...[...first, high, high + 1].map(String), ...ODD_NUMBERS])];
}

export class EdgeCases {
  readonly waiting: { seed: number | undefined; script: Answer[] }[] = [];
  private readonly known = new Set<Question>();

  /** Adds the cases of the questions that this trial is the first to answer. */
  add({ seed, answers }: Trial): void {
    answers.forEach(({ question, values }, at) => {
      if (question.isKey || this.known.has(question)) return;
      this.known.add(question);
      const usual = answers.slice(0, at + 1 + ANSWERS_AFTER);
      question.fields.forEach((field, index) => {
        for (const value of edgesOf(field)) {
          const script = usual.with(at, answerOf(question, values.with(index, value)));
          this.waiting.push({ seed, script });
        }
      });
    });
  }
}
