import type { PrintItem } from "./dialect.ts";
import { print } from "./output.ts";

export type Question = [...PrintItem[], string];

/**
 * A prompt whose words are shown once: after a refused answer, only its closing "? " comes again.
 * It prints the words, and gives that mark.
 */
export function once(...question: Question): string {
  const last = question[question.length - 1] as string;
  const mark = last.lastIndexOf("?");
  print(...question.slice(0, -1), ...(mark > 0 ? [last.slice(0, mark)] : []));
  return last.slice(mark);
}
