// What a piece of text looks like, judged loosely and before the dialect is known.
import { RECORDS } from "../dialects/registry.ts";

const LINKING_WORDS = ["THEN", "ELSE", "TO", "STEP", "AND", "OR", "NOT", "AT", "MOD", "USING"];
/** No BASIC has a longer one. */
const LONGEST_KEYWORD = 16;
/** Most lines show what they are by these, which spares a search among all keywords. */
const USUAL = "PRINT|IF|GOTO|GOSUB|FOR|NEXT|REM|DATA|RETURN";
const USUAL_START = new RegExp(
  `^(?:[?:'’&]|${USUAL}|[A-Z][A-Z0-9.]*\\s*[$%!#]?\\s*(?:\\(.*\\)\\s*)?=)`,
  "i",
);
const OTHER_WORD = `(?!${USUAL}|THEN)[A-Za-z\\x80-\\uffff]{2,}`;
/** Nothing else can be prose. */
const TWO_WORDS = new RegExp(`^(?:[^"=?]*\\s)?${OTHER_WORD}\\s+${OTHER_WORD}`);
const CODE_MARK = /["“”„=?]|^\s*['’]|REM|DATA|\brem|^\s*data/;
/** A Pocket Computer's line may start with a quoted label, or with a keyword cut short by a dot. */
const POCKET_START =
  /^("[^"]{1,7}"\s*([A-Z]{3}|IF|[A-Z]\$?[=(]|[A-Z]{1,2}\.|:\s+[A-Z])|(P|PA|I|G|GOS|F|N|U|B|CL)\.(\S| ?["\d]| [A-Z]\b)|(RE|E)\.$)/;
const SAMPLE_LENGTH = 200;

let allKeywords: Set<string> | undefined;

/** In any dialect, by its letters alone. */
function isKeyword(letters: string): boolean {
  allKeywords ??= new Set(
    [...new Set(Object.values(RECORDS).flatMap(({ tokens }) => tokens.keywords))].map((keyword) =>
      keyword.replace(/[^A-Z]/g, ""),
    ),
  );
  return letters.length > 1 && allKeywords.has(letters);
}

export function startsWithKeyword(text: string, except: string[] = []): boolean {
  const letters = /^[A-Z]*/i.exec(text)?.[0].slice(0, LONGEST_KEYWORD).toUpperCase() ?? "";
  for (let length = letters.length; length > 1; length--) {
    const word = letters.slice(0, length);
    if (isKeyword(word) && !except.includes(word)) return true;
  }
  return false;
}

function isPlain(word: string): boolean {
  return !/^.?$|[ -@]/.test(word) && !startsWithKeyword(word) && /^\p{L}{2,}$/u.test(word);
}

/** Has two plain words side by side before anything that marks it as code. */
export function isProse(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (!TWO_WORDS.test(sample)) return false;
  const [lead] = sample.split(CODE_MARK, 1);
  if (/^\s*(rem|data)/i.test(lead)) return false;
  const words = lead.trim().split(/\s+/);
  return words.some(
    (word, index) => index > 0 && isPlain(word.replace(/[.,:!]$/, "")) && isPlain(words[index - 1]),
  );
}

export function isStatement(text: string): boolean {
  const start = text.trimStart().slice(0, SAMPLE_LENGTH);
  const startsAsOne =
    USUAL_START.test(start) || startsWithKeyword(start, LINKING_WORDS) || POCKET_START.test(start);
  return startsAsOne && !isProse(text);
}

/** Whether a keyword lies across the seam, as in PRI and NT. */
export function splitsKeyword(before: string, after: string): boolean {
  const head = before.slice(-LONGEST_KEYWORD).toUpperCase();
  const tail = after.slice(0, LONGEST_KEYWORD).toUpperCase();
  const lastWord = /[A-Z]*$/.exec(head)?.[0] ?? "";
  const firstWord = /^[A-Z]*/.exec(tail)?.[0] ?? "";
  for (let length = 1; lastWord && length <= firstWord.length; length++) {
    if (isKeyword(lastWord + firstWord.slice(0, length))) {
      return length === firstWord.length || lastWord.length + length > 3;
    }
  }
  return false;
}
