import { isPlural, singular } from "./inflect.ts";
import { classOf, isA, isNoun } from "./lexicon.ts";

const MOST_WORDS = 3;
const MOST_LETTERS = 24;
/** Only so much of a text is read, however long it is. */
const MOST_READ = 400;

const UNITS = new Map(
  Object.entries({
    mi: "miles",
    ft: "feet",
    sec: "seconds",
    secs: "seconds",
    lb: "pounds",
    lbs: "pounds",
    deg: "degrees",
    yds: "yards",
  }),
);

/** Words for a name, in lower case. */
export interface Phrase {
  words: string[];
  /** Longer forms, for when another thing has the short one. */
  fuller?: string[][];
  /** Whose it is, where the program speaks of "you" or of itself. */
  owner?: "player" | "computer";
}

export function ownerIn(tokens: string[]): Phrase["owner"] {
  const word = tokens.findLast((one) => /^(you|your|i|my)$/.test(one));
  return word === undefined ? undefined : word.startsWith("y") ? "player" : "computer";
}

/** Words in lower case, numbers and marks. A wide gap counts as a mark. */
export function tokensOf(text: string): string[] {
  const plain = text
    .slice(-MOST_READ)
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/\b(?:[a-z] ){3,}[a-z]\b/g, (spaced) => spaced.replaceAll(" ", ""))
    .replace(/(?<![aeiou])y\((ie)?s\)/g, "ies")
    .replace(/\((e?s)\)/g, "$1")
    .replace(/(?<!#)#(?!#)|\b(no|nr|num)\.|\b(no|num|nbr)(?= of\b)/g, " number ")
    .replace(/(?<=[a-z])-(?=[a-z])/g, " ");
  return plain.trim().match(/[a-z][a-z\d]*(?:'[a-z]+)?|\d+(?:\.\d+)?| {3,}|\S/g) ?? [];
}

/** The stretches between marks that end a clause; those with no word are left out. */
export function clausesOf(tokens: string[], ends = /^([.!?:;,*=<>-]| +)$/): string[][] {
  const clauses: string[][] = [[]];
  for (const token of tokens) {
    if (ends.test(token)) clauses.push([]);
    else clauses[clauses.length - 1].push(token);
  }
  return clauses.filter((clause) => clause.some((token) => /^[a-z]/.test(token)));
}

export function withoutBrackets(text: string): string {
  return text.replace(/ ?(\((?!e?s\))[^()]*(\)|$)|\[[^[\]]*\]) ?/gi, " ");
}

function canModify(word: string | undefined): boolean {
  return isNoun(word) || isA(word, "adjective", "gerund", "participle");
}

/** Whether the word before makes it a verb: "you score", "to bet". */
export function isUsedAsVerb(tokens: string[], at: number): boolean {
  let before = at - 1;
  while (before > 0 && isA(tokens[before], "idle")) before--;
  const word = tokens[before];
  if (word === "to") return isA(tokens[at], "action");
  return /^(i|you|we|he|she|they|it|who|will|can|must|shall|\w+'ll)$/.test(word ?? "");
}

export function shortened(words: string[], most = MOST_WORDS): string[] {
  const kept = words.map((word) => UNITS.get(word) ?? word.replace(/'.*/, "")).slice(-most);
  while (kept.length > 1 && kept.join("").length > MOST_LETTERS) kept.shift();
  return kept;
}

/** What can follow a noun and still belong to it: "shots left", "people starved". */
function isState(word: string | undefined): boolean {
  return isA(word, "participle") || /^(left|remaining|available|due)$/.test(word ?? "");
}

/** The words of the simple noun phrase that starts here, and where it ends. */
export function nounsAt(tokens: string[], from: number): { words: string[]; end: number } {
  let start = from;
  while (isA(tokens[start], "determiner")) start++;
  // "Sales tax" is one phrase, and "years money is kept" is two.
  const runsOn = (at: number): boolean =>
    isNoun(tokens[at]) && !isA(tokens[at + 1], "auxiliary", "verb");
  if (tokens[start] === "number" && isNoun(tokens[start + 1]) && isPlural(tokens[start + 1]))
    start++;
  let [end, last] = [start, start];
  while (canModify(tokens[end]) && !isUsedAsVerb(tokens, end)) {
    const word = tokens[end];
    if (last > start && isState(word)) break;
    end++;
    if (isNoun(word)) last = end;
    if (isNoun(word) && isPlural(word) && !word.includes("'") && !runsOn(end)) break;
  }
  if (last > start && last === end && isState(tokens[end])) last++;
  return { words: tokens.slice(start, last), end: last };
}

/** Nouns that only count or hold what follows their "of". */
const QUANTIFIER = /^(number|amount|quantity|count|total|units|lots?|kind|sort|pair|set|list)$/;

/** The noun phrase that starts here, with its "of", "per" or "to" worked in: "itemCost". */
export function phraseAt(tokens: string[], from: number): Phrase | undefined {
  const { words, end } = nounsAt(tokens, from);
  if (words.length === 0) return undefined;
  const [head, link] = [words[words.length - 1], tokens[end]];
  if (link === "of" && QUANTIFIER.test(head)) {
    const counted = phraseAt(tokens, end + 1);
    const kept = head === "total" ? words : words.slice(0, -1);
    if (counted) return { ...counted, words: shortened([...kept, ...counted.words]) };
  }
  const own = shortened(words);
  if (link === "to" && tokens[end + 1] === "be" && isA(tokens[end + 2], "participle"))
    return { words: [...own.slice(-2), tokens[end + 2]] };
  const purpose = tokens.indexOf("to", end);
  const aim = tokens.find(
    (word, at) => purpose >= 0 && at > purpose && tokens[at - 1] === "to" && isAim(word),
  );
  if (aim && isPlural(head)) return { words: [...own.slice(-2), "to", aim] };
  const other = isA(link, "preposition") ? shortened(nounsAt(tokens, end + 1).words) : [];
  if (other.length === 0) return { words: own };
  if (link === "per" && !isA(tokens[end + 1], "determiner"))
    return { words: [...own.slice(-2), "per", other[other.length - 1]] };
  if (isPlural(head)) return { words: own, fuller: [[...own.slice(-2), link, ...other.slice(-1)]] };
  const both = [...other.map(singular), ...own];
  const isTight = link === "of" && both.length <= MOST_WORDS && !other.some(isState);
  return isTight ? { words: shortened(both) } : { words: own, fuller: [shortened(both)] };
}

function isAim(word: string): boolean {
  return isA(word, "verb", "action") && !/^(use|get|make|go|put|take|enter|see)$/.test(word);
}

/** The first noun phrase at or after a place. */
export function firstPhrase(tokens: string[], from = 0): Phrase | undefined {
  for (let at = from; at < tokens.length; at++) {
    const phrase =
      classOf(tokens[at]) === "participle" && at > 0 ? undefined : phraseAt(tokens, at);
    if (phrase) return phrase;
  }
  return undefined;
}

/** Where the noun that a phrase is about stands: "acres" in "acres to buy" and "acres left". */
export function headOf(words: string[]): number {
  const link = words.findIndex((word, at) => at > 0 && isA(word, "preposition"));
  const own = link < 0 ? words : words.slice(0, link);
  const head = own.findLastIndex(isNoun);
  return head < 0 ? own.length - 1 : head;
}

export function withHead(words: string[], change: (head: string) => string): string[] {
  const head = headOf(words);
  return isNoun(words[head]) ? words.with(head, change(words[head])) : words;
}
