import type { PrintItem } from "./dialect.ts";
import { print } from "./output.ts";

/**
 * Makes `once` from a dialect's `print`. That gives a prompt whose words are shown once: after a
 * refused answer, only its closing "? " comes again. It prints the words, and gives that mark.
 */
export function onceBy<Item>(
  write: (...items: (Item | string)[]) => void,
): (...question: [...Item[], string]) => string {
  return (...question) => {
    const last = question[question.length - 1] as string;
    const mark = last.lastIndexOf("?");
    write(...question.slice(0, -1), ...(mark > 0 ? [last.slice(0, mark)] : []));
    return last.slice(mark);
  };
}

export const once = /* @__PURE__ */ onceBy<PrintItem>(print);
