// What the words printed on either side of a value say that it is.
import { isPlural, participleOf, singular } from "./inflect.ts";
import { isA, isNoun, verbIn } from "./lexicon.ts";
import {
  clausesOf,
  firstPhrase,
  isUsedAsVerb,
  nounsAt,
  ownerIn,
  phraseAt,
  shortened,
  tokensOf,
  withoutBrackets,
  type Phrase,
} from "./phrases.ts";

/** A `stated` caption has an "is" or a colon, a `bare` one stands alone, and a `loose` one ends a sentence. */
export interface Caption extends Phrase {
  form: "stated" | "bare" | "numbered" | "loose" | "place" | "unit" | "measure";
}

/** What a unit measures, where it can measure only one thing. */
const QUANTITIES = new Map(
  Object.entries({
    hz: "frequency",
    khz: "frequency",
    mhz: "frequency",
    amps: "current",
    volts: "voltage",
    ohms: "resistance",
    watts: "power",
    mph: "speed",
    knots: "speed",
  }),
);

const COPULA = /^(is|are|was|were|be|equals|becomes|totals)$/;

/** The clause that runs up to the value, and whether a colon or the like ends it. */
function lastClause(text: string): { tokens: string[]; isIntroduced: boolean } {
  const [, body, tail] = /^([^]*?)([\s:=.>$(_'"-]*)$/.exec(withoutBrackets(text).slice(-120)) ?? [];
  const isEnded = /[!?,;*]$/.test(body) || (/^\.(?!\.)[^:=]*$/.test(tail) && !/\bno$/i.test(body));
  const tokens = tokensOf(/\bno$/i.test(body) ? `${body}.` : body);
  const ends = /^([.!?:;,*=<>-]| {3,}|and|but|so|that)$/;
  const clause = isEnded ? [] : (clausesOf(tokens, ends).at(-1) ?? []);
  const isWhole = clause.at(-1) === tokens.at(-1);
  return { tokens: isWhole ? clause : [], isIntroduced: /[:=]|\.\./.test(tail) };
}

function subjectOf(tokens: string[]): Phrase | undefined {
  const start = tokens.findLastIndex((word) => /^(your|my|his|her|their|our)$/.test(word));
  const isOpening = isA(tokens[0], "preposition", "subject", "verb");
  if (!isOpening) return firstPhrase(tokens);
  const last = Math.max(start, tokens.lastIndexOf("the"));
  return last > 0 ? phraseAt(tokens, last) : undefined;
}

/** The nouns that end a clause: "round" in "he wins round". */
function closingNouns(tokens: string[]): string[] {
  let start = tokens.length;
  while (start > 0 && !isUsedAsVerb(tokens, start - 1)) {
    const word = tokens[start - 1];
    const fits =
      start === tokens.length ? isNoun(word) : isA(word, "noun", "adjective") && !isPlural(word);
    if (!fits) break;
    start--;
  }
  return tokens.slice(start);
}

/** Earlier values in the text are each a 0. */
export function captionBefore(text: string): Caption | undefined {
  const { tokens: clause, isIntroduced } = lastClause(text);
  // "THE PAR FOR 0 HOLES IS" is one caption, and "X IS 0 Y IS" two.
  const cut = clause.lastIndexOf("0");
  const spans =
    cut > 0 &&
    isA(clause[cut - 1], "preposition", "determiner") &&
    !clause.slice(0, cut).some((word) => COPULA.test(word));
  const tokens =
    spans && (isIntroduced || COPULA.test(clause.at(-1) ?? "")) ? clause : clause.slice(cut + 1);
  const isUnit = tokens !== clause && cut >= 0 && isPlural(tokens[0] ?? "") && isNoun(tokens[0]);
  if (isUnit && tokens.length > 1 && !isIntroduced) return undefined;
  const as = (form: Caption["form"], phrase?: Phrase): Caption | undefined =>
    phrase?.words.length ? { ...phrase, form, owner: ownerIn(tokens) } : undefined;
  let end = tokens.length;
  while (end > 1 && (isA(tokens[end - 1], "idle") || /^(about|a|an)$/.test(tokens[end - 1]))) end--;
  const last = tokens[end - 1];
  if (last === undefined) return undefined;
  if (COPULA.test(last)) return as("stated", subjectOf(tokens.slice(0, end - 1)));
  if (last === "at" && COPULA.test(tokens[end - 2] ?? ""))
    return as("place", subjectOf(tokens.slice(0, end - 2)));
  const level = /^(now at|down to|up to)$/.test(tokens.slice(end - 2, end).join(" "));
  if (level) return as("bare", subjectOf(tokens.slice(0, end - 2)));
  if (last === "of")
    return as("loose", { words: shortened(closingNouns(tokens.slice(0, end - 1))) });
  const isSentence = tokens.some((word) => isA(word, "subject", "auxiliary"));
  if (isIntroduced && !isSentence) return as("stated", firstPhrase(tokens));
  // In "COMPUTER MOVES 5", the last word is a verb.
  const endsInVerb =
    end > 1 &&
    isPlural(last) &&
    isA(last, "action") &&
    isNoun(tokens[end - 2]) &&
    !/ {3}$/.test(text);
  if (endsInVerb && !isIntroduced) return as("loose", { words: [singular(last)] });
  if (nounsAt(tokens, 0).end === end) return as("bare", phraseAt(tokens, 0));
  if (isUsedAsVerb(tokens, end - 1)) {
    const verb = verbIn(last);
    return verb && isA(verb, "action") && last !== verb
      ? as("loose", { words: [verb] })
      : undefined;
  }
  const nouns = end === tokens.length ? closingNouns(tokens) : [];
  // "IN YEAR 5" numbers a year.
  const numbers =
    nouns.length === 1 &&
    isA(tokens[end - 2], "preposition") &&
    tokens[end - 2] !== "to" &&
    !isA(last, "measure");
  return as(numbers ? "numbered" : "loose", { words: isPlural(last) ? [] : shortened(nouns) });
}

/** What was done with the things counted: "won" in "you won 5 dollars". */
function deedBefore(text: string): string | undefined {
  const last = lastClause(text).tokens.at(-1);
  const deed = last && participleOf(last);
  return isA(deed, "participle") && deed !== "got" ? deed : undefined;
}

const EXTENTS = new Map(
  Object.entries({
    from: "distance",
    away: "distance",
    long: "length",
    wide: "width",
    high: "height",
    tall: "height",
    deep: "depth",
    old: "age",
  }),
);

/** "depth" from "FEET DEEP": then the value is not the sentence's subject, but a measure of it. */
export function extentIn(after: string): string | undefined {
  const [unit, word] = tokensOf(after.slice(0, 40));
  return isA(unit, "measure") || (isNoun(unit) && isPlural(unit)) ? EXTENTS.get(word) : undefined;
}

/** `before` is the text on the other side of the value. */
export function captionAfter(text: string, before: string): Caption | undefined {
  const tokens = tokensOf(text.slice(0, 80).replace(/^\s*%/, "percent"));
  // After a wide gap, or before a colon, it is the next value's caption.
  if (/^ {3}/.test(text) || /^[^.,!]*([:=]|\b(is|was))[\s$]*$/i.test(text)) return undefined;
  const start = tokens[0] === "more" ? 1 : 0;
  if (isA(tokens[start], "determiner", "participle", "gerund")) return undefined;
  const isCompound =
    /^(one|two|five|ten|twenty)$/.test(tokens[start]) &&
    nounsAt(tokens, start + 1).words.length === 2;
  const phrase = isCompound ? { words: tokens.slice(start, start + 3) } : phraseAt(tokens, start);
  if (!phrase) return undefined;
  const nouns = phrase.words.filter(isNoun);
  const isMeasure = nouns
    .slice(0, phrase.words.includes("per") ? 1 : 3)
    .every((word) => isA(word, "measure"));
  if (!isMeasure && !nouns.some(isPlural)) {
    return /\b(of)\b/i.test(text) && tokens[start + 1] === "of"
      ? { ...phrase, form: "unit" }
      : { words: phrase.words.map(singular), form: "loose" };
  }
  const quantity = isMeasure ? QUANTITIES.get(phrase.words.join()) : undefined;
  if (quantity) return { words: [quantity], form: "measure" };
  const deed = deedBefore(before);
  const fuller = [...(deed ? [[...phrase.words.slice(-3), deed]] : []), ...(phrase.fuller ?? [])];
  const owner = ownerIn(lastClause(before).tokens);
  const form = isMeasure ? "measure" : "unit";
  return deed && phrase.words.length === 1
    ? { words: fuller[0], form, owner }
    : { ...phrase, fuller, form, owner };
}
