import type { Span } from "@ungoto/lower/ir";

/** Where a piece of code came from. */
export interface Mark {
  span: Span;
  /** Whether an error here belongs to this BASIC line; in a DEF FN it belongs to the caller's. */
  namesLine: boolean;
}

// Private-use characters, which no string or comment of the output holds as they are.
const [OPEN, OPENED, CLOSE] = ["\ue000", "\ue001", "\ue002"];
const BRACKET = `${OPEN}\\d+${OPENED}|${CLOSE}`;
const BRACKETS = new RegExp(BRACKET, "g");

const COMMENT = String.raw`//.*|/\*[^]*?\*/`;
const WORD = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w.]*(?:(?<=\de)[+-]\d+)?|[\w$]+`;
const TOKENS = new RegExp(`${COMMENT}|(${BRACKET})|(${WORD})`, "g");

/** Code is built as strings, with brackets round the stretches that have a mark. */
export class Marks {
  private readonly marks: Mark[] = [];

  wrap(code: string, mark: Mark): string {
    return `${OPEN}${this.marks.push(mark) - 1}${OPENED}${code}${CLOSE}`;
  }

  /** The innermost mark round each word of the code. */
  ofWords(code: string): (Mark | undefined)[] {
    const found: (Mark | undefined)[] = [];
    const open: Mark[] = [];
    for (const [, bracket, word] of code.matchAll(TOKENS)) {
      if (word) found.push(open.at(-1));
      else if (bracket === CLOSE) open.pop();
      else if (bracket) open.push(this.marks[Number(bracket.slice(1, -1))]);
    }
    return found;
  }
}

export function unmarked(code: string): string {
  return code.replace(BRACKETS, "");
}

/**
 * The offset of each word (name, keyword or literal). Prettier changes blanks, brackets and
 * punctuation, but keeps the words and their order.
 */
export function wordOffsets(code: string): number[] {
  const offsets: number[] = [];
  for (const match of code.matchAll(TOKENS)) if (match[2]) offsets.push(match.index);
  return offsets;
}
