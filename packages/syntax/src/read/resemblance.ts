// What a piece of text looks like, judged loosely and before the dialect is known.
import { MACHINES } from "./machines.ts";

const KEYWORDS = new Set(
  Object.values(MACHINES)
    .flatMap((machine) => machine.keywords)
    .map((keyword) => keyword.replace(/[^A-Z]/g, ""))
    .filter((word) => word.length > 1),
);
const LINKING_WORDS = ["THEN", "ELSE", "TO", "STEP", "AND", "OR", "NOT", "AT", "MOD", "USING"];
const LONGEST_KEYWORD = Math.max(...[...KEYWORDS].map((word) => word.length));

const STARTS_WITH_KEYWORD = new RegExp(`^(${[...KEYWORDS].join("|")})`, "i");
const STATEMENT_WORDS = [...KEYWORDS].filter((word) => !LINKING_WORDS.includes(word));
const STATEMENT = new RegExp(
  `^([?:'’&]|${STATEMENT_WORDS.join("|")}|[A-Z][A-Z0-9.]*\\s*[$%!#]?\\s*(\\(.*\\)\\s*)?=)`,
  "i",
);
/** A Pocket Computer's line may start with a quoted label, or with a keyword cut short by a dot. */
const POCKET_START =
  /^("[^"]{1,7}"\s*([A-Z]{3}|IF|[A-Z]\$?[=(]|[A-Z]{1,2}\.|:\s+[A-Z])|(P|PA|I|G|GOS|F|N|U|B|CL)\.(\S| ?["\d]| [A-Z]\b)|(RE|E)\.$)/;
const SAMPLE_LENGTH = 200;

export function startsWithKeyword(text: string): boolean {
  return STARTS_WITH_KEYWORD.test(text);
}

/** Has two plain words side by side before anything that marks it as code. */
export function isProse(text: string): boolean {
  const [lead] = text.slice(0, SAMPLE_LENGTH).split(/["“”„=?]|^\s*['’]|REM|DATA|\brem|^\s*data/);
  if (/^\s*(rem|data)/i.test(lead)) return false;
  const isPlain = (word: string): boolean =>
    /^\p{L}{2,}$/u.test(word) && !STARTS_WITH_KEYWORD.test(word);
  const words = lead.trim().split(/\s+/);
  return words.some(
    (word, index) => isPlain(word) && isPlain(words[index + 1]?.replace(/[.,:!]$/, "") ?? ""),
  );
}

export function isStatement(text: string): boolean {
  const start = text.trimStart().slice(0, SAMPLE_LENGTH);
  return (STATEMENT.test(start) || POCKET_START.test(start)) && !isProse(text);
}

/** Whether a keyword lies across the seam, as in PRI and NT. */
export function splitsKeyword(before: string, after: string): boolean {
  const head = before.slice(-LONGEST_KEYWORD).toUpperCase();
  const tail = after.slice(0, LONGEST_KEYWORD).toUpperCase();
  const lastWord = /[A-Z]*$/.exec(head)?.[0] ?? "";
  const firstWord = /^[A-Z]*/.exec(tail)?.[0] ?? "";
  for (let length = 1; lastWord && length <= firstWord.length; length++) {
    if (KEYWORDS.has(lastWord + firstWord.slice(0, length))) {
      return length === firstWord.length || lastWord.length + length > 3;
    }
  }
  return false;
}
