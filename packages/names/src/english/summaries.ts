// A few words for what a remark says is done, or for what a message says.
import { isA, isNoun, verbIn } from "./lexicon.ts";
import { clausesOf, nounsAt, phraseAt, shortened, tokensOf, withoutBrackets } from "./phrases.ts";

/** A statement that was switched off by putting REM before it. */
const DISABLED_CODE =
  /^\s*((CLEAR|GOTO|GOSUB|POKE|LOCATE|COLOR|SOUND)\s*\d|.*:\s*GOTO\s*\d|L?(PRINT|INPUT)\s*(["#]|\w+[$(;])|IF.*[<=>].*(THEN|GOTO)|FOR\s*\w+\s*=|DIM\s*\w+\$?\(|\w+[$%]?(\(.*\))?=[^ ]*[\d$()"])/i;
const CREDIT = /\b(copyright|written|author|version|edits|19\d\d|20\d\d)\b|^\W*by\b|\(c\)/i;
/** Words that say only that this is a piece of a program. */
const FILLER =
  /^(sub|subs|subr|subroutines?|routines?|section|module|procedure|remark|logic|here|program)$/;
const PARTICLE = /^(up|down|out|off|on|over|back|again|left|right)$/;

export function isProse(remark: string): boolean {
  return !DISABLED_CODE.test(remark) && !CREDIT.test(remark);
}

/** With `isDeed`, it starts with a verb. */
export interface Summary {
  words: string[];
  isDeed: boolean;
}

function verbFor(word: string, next: string | undefined): string | undefined {
  const made = word.replace(/(?<=i[sz])ation$/, "e").replace(/(?<=at)ions?$/, "e");
  if (made !== word) return isA(made, "verb") ? made : undefined;
  const verb = isA(word, "participle") ? undefined : verbIn(word);
  if (verb && next === "of") return undefined;
  if (verb === word || (verb && isA(verb, "verb"))) return verb;
  // "Moves the ship" has a verb, and "moves left" may not; so has any word before "the".
  return isA(next, "determiner") &&
    !isA(
      word,
      "preposition",
      "auxiliary",
      "conjunction",
      "idle",
      "subject",
      "determiner",
      "mark",
      "participle",
    )
    ? (verb ?? word)
    : undefined;
}

/** "printBoard" from "THIS SUBROUTINE PRINTS THE BOARD". */
export function summaryOf(text: string): Summary | undefined {
  const bare = withoutBrackets(text.slice(0, 120)).replace(
    /\b((begins?|starts?) here|(any|each) time|s\/r|(?<=\w \w+ )code)\b/gi,
    "",
  );
  for (const clause of clausesOf(tokensOf(bare)).slice(0, 2)) {
    const tokens = clause.filter((word) => !FILLER.test(word));
    while (
      /^(the|this|these|following|to|for|now|will|that|which|a|we|is|used|\W|\d+)$/.test(
        tokens[0] ?? "",
      ) ||
      (/ly$/.test(tokens[0] ?? "") && isA(tokens[0], "idle"))
    )
      tokens.shift();
    if (tokens.length > 0) return summaryOfClause(tokens);
  }
  return undefined;
}

function summaryOfClause(tokens: string[]): Summary | undefined {
  const verb = verbFor(tokens[0], tokens[1]);
  if (verb) {
    let at = 1;
    if (tokens[at] === "and" && verbIn(tokens[at + 1] ?? "")) at += 2;
    const particle = PARTICLE.test(tokens[at] ?? "") ? [tokens[at++]] : [];
    const link =
      /^(for|if|to|at)$/.test(tokens[at] ?? "") && particle.length === 0 ? [tokens[at]] : [];
    // Of a clause, the last nouns are the subject: "set up what is in the galaxy".
    if (/^(what|how|where|which)$/.test(tokens[at] ?? ""))
      at = Math.max(
        at,
        tokens.findLastIndex((word) => isA(word, "preposition")),
      );
    const copula = link[0] === "if" ? tokens.findIndex((word) => isA(word, "auxiliary")) : -1;
    const state =
      copula < 0
        ? []
        : tokens.slice(copula + 1, copula + 2).filter((word) => !isA(word, "determiner", "mark"));
    const last = at + 3;
    while (isA(tokens[at], "preposition", "conjunction", "idle", "mark") && at < last) at++;
    const object =
      phraseAt(tokens, at)?.words ??
      tokens.slice(at, at + 1).filter((word) => isA(word, "participle", "adjective", "gerund"));
    const own =
      object.length > 2 && object.some((word) => isA(word, "preposition"))
        ? object.slice(0, 1)
        : object.slice(-2);
    return {
      words: [verb, ...particle, ...(own.length > 0 ? link : []), ...own, ...state],
      isDeed: true,
    };
  }
  const content = tokens.filter((word) => !isA(word, "determiner", "mark", "auxiliary"));
  const isTerse =
    content.length <= 3 &&
    !isA(content[0], "conjunction") &&
    !isA(content.at(-1), "preposition", "conjunction");
  if (isTerse && content.some((word) => isNoun(word) || isA(word, "verb", "gerund", "participle")))
    return { words: shortened(content), isDeed: false };
  const nouns = nounsAt(tokens, 0).words;
  const words = nouns.length > 3 ? shortened(nouns, 4) : phraseAt(tokens, 0)?.words;
  return words && { words, isDeed: false };
}

/** "thinkAgain" from "HAMURABI: THINK AGAIN. YOU HAVE ONLY". */
export function gistOf(message: string): string[] | undefined {
  const spoken = withoutBrackets(message.slice(0, 160)).replace(/^\s*\w+:(?=\s+\w+ \w)/, "");
  const gists = clausesOf(tokensOf(spoken)).map((clause) => {
    const kept = clause.flatMap((word, at) => {
      if (/^(want|wish|due|get|got|make|made)$/.test(word)) return [];
      if (/n't$|^(not|cannot)$/.test(word)) return /^can/.test(word) ? "cannot" : "not";
      if (
        /^(no|too|again|enough|many|much|out|over|goodbye|bye|congratulations|thanks)$/.test(word)
      )
        return word;
      if (/^(you|i)$/.test(word) && /^(win|won|lose|lost)$/.test(clause[at + 1] ?? "")) return word;
      return isNoun(word) || isA(word, "verb", "adjective", "participle", "gerund") ? word : [];
    });
    return shortened(kept.slice(0, 3));
  });
  const sound = gists.filter((words) =>
    words.some((word) => word.length > 2 && !/^(not|cannot|too)$/.test(word)),
  );
  return (
    sound.slice(0, 2).find((words) => words.length > 1) ??
    sound[0] ??
    (gists[0]?.includes("cannot") ? ["refusal"] : undefined)
  );
}

const VERDICTS: [RegExp, string][] = [
  [
    /\b(i|computer) (have )?(wins?|won)\b|\byou('ve| have)? (lose|lost)\b(?! *$| +\d)|\byou lose\b/i,
    "lost",
  ],
  [/\byou('ve| have)? (win|won)\b|\bcongratulations\b/i, "won"],
  [/\b(a|is|it's) (tie|draw)\b|\b(tie|drawn) game\b/i, "tied"],
];

/** "won", "lost" or "tied", if the messages say just one of these of the player. */
export function verdictOf(messages: string): string | undefined {
  const found = VERDICTS.filter(([pattern]) => pattern.test(messages));
  return found.length === 1 ? found[0][1] : undefined;
}
