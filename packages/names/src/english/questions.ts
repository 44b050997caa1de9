// What a prompt asks for.
import { isA, isNoun } from "./lexicon.ts";
import {
  clausesOf,
  firstPhrase,
  nounsAt,
  phraseAt,
  shortened,
  tokensOf,
  withoutBrackets,
  type Phrase,
} from "./phrases.ts";

const QUALITIES = new Map(
  Object.entries({
    long: "length",
    wide: "width",
    high: "height",
    tall: "height",
    deep: "depth",
    far: "distance",
    fast: "speed",
    old: "age",
    big: "size",
    large: "size",
    heavy: "weight",
    hard: "difficulty",
    difficult: "difficulty",
  }),
);

const YES_OR_NO = /\by(es)?\b.{0,12}\bno?\b|\bno?\b.{0,12}\by(es)?\b|\bagain\W*$|^\W*another\b/i;
const PAUSE = /\b(press|hit|push|strike|touch)\W+(the |a )?\W*(any|enter|return|space|key|cr\b)/i;
/** Verbs that only bid the player answer. */
const BIDDING =
  /^(enter|input|type|give|tell|select|choose|pick|specify|state|press|hit|key|make)$/;
const WANTING = /^(want|wish|like|need|care|have|see|get|use|go|take|make|be|do|put)$/;

function sentencesOf(prompt: string): string[][] {
  // A question may be padded to fit a narrow screen.
  const text = withoutBrackets(prompt).replace(
    /(?<=\b(?:ENTER|INPUT|WHAT|HOW)\b[\w ]*\w) {3,}(?=\w)/gi,
    " ",
  );
  return clausesOf(tokensOf(text), /^([.!?:;*=>-]| +)$/);
}

export function isPause(prompt: string): boolean {
  return PAUSE.test(prompt);
}

export function isYesOrNo(prompt: string): boolean {
  const last = clausesOf(sentencesOf(prompt).at(-1) ?? []).at(-1) ?? [];
  const opensSo = isA(last[0], "auxiliary") || /^(want|need|ready)$/.test(last[0] ?? "");
  return YES_OR_NO.test(prompt) || (opensSo && !last.includes("or"));
}

/** What a yes-or-no question is about: "instructions", "playAgain". */
export function topicOf(prompt: string): string[] | undefined {
  const sentences = sentencesOf(prompt.replace(/\b(yes|y)\W+(or\W+)?no?\b.*/i, ""));
  const tokens = sentences.findLast((one) => !one.includes("yes")) ?? [];
  const verb = tokens.findIndex(
    (word, at) =>
      isA(word, "verb", "action") &&
      !WANTING.test(word) &&
      !BIDDING.test(word) &&
      (at === 0 || isA(tokens[at - 1], "subject") || tokens[at - 1] === "to"),
  );
  if (tokens.includes("again")) return [verb < 0 ? "play" : tokens[verb], "again"];
  if (verb >= 0) return [tokens[verb], ...shortened(nounsAt(tokens, verb + 1).words).slice(-2)];
  const words = firstPhrase(tokens)?.words;
  return words && tokens.includes("another") ? ["another", ...words.slice(-1)] : words;
}

/** The verb in "how much do you want to bet". */
function deedIn(tokens: string[]): string | undefined {
  return tokens.findLast(
    (word, at) =>
      isA(word, "verb", "action") &&
      !WANTING.test(word) &&
      (tokens[at - 1] === "to" || isA(tokens[at - 1], "subject")),
  );
}

function askedByHow(tokens: string[], at: number): Phrase | undefined {
  const quality = QUALITIES.get(tokens[at]);
  if (quality)
    return {
      words: [
        quality === "length" && tokens.some((word) => /^(take|last|wait)$/.test(word))
          ? "duration"
          : quality,
      ],
    };
  if (tokens[at] !== "many" && tokens[at] !== "much") return undefined;
  const counted = phraseAt(
    tokens,
    at + (tokens[at + 1] === "of" || isA(tokens[at + 1], "mark") ? 2 : 1),
  );
  if (counted) return counted;
  const deed = deedIn(tokens);
  const measure = tokens[at] === "many" ? "count" : "amount";
  return { words: deed ? [measure, "to", deed] : [measure] };
}

function askedIn(tokens: string[]): Phrase | undefined {
  const how = tokens.indexOf("how");
  if (how >= 0) return askedByHow(tokens, how + 1);
  if (tokens.includes("where")) {
    const deed = deedIn(tokens);
    return { words: deed ? ["place", "to", deed] : ["place"] };
  }
  const opener = tokens.findIndex(
    (word, at) =>
      /^(what|what's|which)$/.test(word) ||
      (BIDDING.test(word) && (at < 4 || tokens[at - 1] === "and")),
  );
  const rest = opener >= 0 && opener < tokens.length - 1 ? tokens.slice(opener + 1) : tokens;
  if (opener >= 0 && isA(rest[0], "auxiliary") && isA(rest[1], "subject")) return undefined;
  // With no word that asks, only a bare caption is taken for a question.
  if (
    opener < 0 &&
    tokens.some(
      (word, at) =>
        isA(word, "subject") || (isA(word, "verb") && tokens.length > 3 && tokens[at - 1] !== "to"),
    )
  )
    return undefined;
  if (opener < 0 && tokens.length === 2 && isNoun(tokens[0]) && /^(from|to)$/.test(tokens[1]))
    return { words: tokens };
  // A word in quotes, or a key, is the answer that is wanted.
  if (/^['"<]$/.test(rest[0] ?? "") || /^(press|hit)$/.test(tokens[opener] ?? "")) return undefined;
  if (
    rest.some(
      (word, at) =>
        word === "or" &&
        /^[a-z]{3}/.test(rest[at - 1] ?? "") &&
        /^[a-z]{2}/.test(rest[at + 1] ?? ""),
    )
  )
    return { words: ["choice"] };
  const phrase = firstPhrase(rest, opener < 0 ? rest.lastIndexOf("and") + 1 : 0);
  if (phrase) return phrase;
  const possessed = rest.findIndex((word) => word === "your");
  return possessed >= 0 && isA(rest[possessed + 1], "verb", "gerund", "adjective")
    ? { words: [rest[possessed + 1]] }
    : undefined;
}

function asksOutright(tokens: string[]): boolean {
  return tokens.some(
    (word, at) => /^(how|what|which)$/.test(word) || (at < 2 && BIDDING.test(word)),
  );
}

/** The one thing that a prompt asks for. */
export function askedBy(prompt: string): Phrase | undefined {
  const sentences = sentencesOf(prompt)
    .slice(-3)
    // "0 TO STOP" is advice on an answer.
    .filter(
      (tokens) =>
        !/^\d/.test(tokens[0]) ||
        !(
          /^(for|to|if)$/.test(tokens[1]) ||
          (tokens[0] !== "0" && isA(tokens[1], "verb", "action"))
        ),
    );
  const sentence = sentences.findLast(asksOutright) ?? sentences.at(-1);
  if (!sentence) return undefined;
  const clauses = clausesOf(sentence);
  return askedIn(clauses.find(asksOutright) ?? clauses.at(-1) ?? []);
}

function listIn(text: string, count: number): Phrase[] | undefined {
  const items = clausesOf(tokensOf(text), /^(,|and|&|\/)$/).slice(-count);
  const phrases = items.flatMap(
    (tokens, at) =>
      (at === 0 ? askedIn(clausesOf(tokens).at(-1) ?? []) : firstPhrase(tokens)) ?? [],
  );
  const isSound = phrases.length === count && items.slice(1).every((one) => !isA(one[0], "verb"));
  return isSound && phrases.every(({ words }) => words.some(isNoun)) ? phrases : undefined;
}

/** One thing for each answer: "WIDTH AND LENGTH", "YOUR MOVE (ROW,COLUMN)". */
export function eachAskedBy(prompt: string, count: number): Phrase[] | undefined {
  const bracketed = /\(([^()]*,[^()]*)\)/.exec(prompt)?.[1];
  const sentence = withoutBrackets(prompt)
    .split(/[.!?:]/)
    .findLast((one) => /[a-z]{2}/i.test(one));
  return listIn(bracketed ?? "", count) ?? listIn(sentence ?? "", count);
}

/** A topic as the question that a yes answers: "wantsInstructions", "wantsToPlayAgain". */
export function wishFor(topic: string[]): string[] {
  return ["wants", ...(isA(topic[0], "verb") || topic[1] === "again" ? ["to"] : []), ...topic];
}
