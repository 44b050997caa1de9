import type { Account } from "@ungoto/api/run";
import { element } from "../element.ts";

/** An error's plain words, and its BASIC with the word at fault marked. */
export function accountParts({ explanation, text, column = 0 }: Partial<Account>): HTMLElement[] {
  const parts = explanation ? [element("p", {}, explanation)] : [];
  if (!text) return parts;
  const word = /^[\w.]+[$%!#&]?|^.?/u.exec(text.slice(column))?.[0] ?? "";
  const [before, after] = [text.slice(0, column), text.slice(column + word.length)];
  return [...parts, element("pre", {}, before, element("mark", {}, word), after)];
}
