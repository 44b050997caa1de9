import type { Question } from "./question.ts";
import type { Answer } from "./trial.ts";

const LOOKS_AHEAD = 8;

/**
 * Gives a script's answers in order. After a change the questions may differ, so each takes the
 * next answer that was given to it, if that is near.
 */
export function followScript(script: Answer[]): (question: Question) => Answer | undefined {
  let next = 0;
  return (question) => {
    const end = Math.min(next + LOOKS_AHEAD, script.length);
    for (let at = next; at < end; at++) {
      if (script[at].question !== question) continue;
      next = at + 1;
      return script[at];
    }
    return undefined;
  };
}
