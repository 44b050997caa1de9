// Evidence from the prompt that a variable answers.
import { typeOf, type Variable } from "@ungoto/lower/ir";
import type { Statement } from "@ungoto/structure/tree";
import { isNoun } from "../english/lexicon.ts";
import { menuIn } from "../english/menus.ts";
import { askedBy, eachAskedBy, isPause, isYesOrNo, topicOf } from "../english/questions.ts";
import type { Summary } from "../english/summaries.ts";
import { quoted, type Clues } from "./clues.ts";
import { variableIn } from "./facts.ts";
import { addAbout, memberOf, readHeadings } from "./printed.ts";
import { GAP, rowsAbove, textOf, type Question } from "./screen.ts";

/** What a question turned out to be. */
export interface Asked {
  kind: "pause" | "yesOrNo" | "value";
  topic: string[] | undefined;
  menu: Map<string, Summary> | undefined;
  variable: Variable | undefined;
  /** "widthAndLength", if there are two answers and the prompt names each. */
  pair?: string[];
}

/** The prompt, with the rows above it that it needs, and whether they had to be called on. */
function promptOf({ row }: Question, above: string[]): { text: string; isOwn: boolean } {
  // "PLAYER 2'S BET" asks for a bet, and "GUESS #2" for a guess.
  const own = textOf(row.pieces)
    .replace(/(\w+ *)?(#|\bNO\.|\bNUMBER)? *\b0 +'S\b/i, "")
    .replace(/(#|\bNO\.|(?<=\w )NUMBER) * 0 /i, " ");
  if (!/[a-z]{2}/i.test(own.replace(/\(.*\)/, "")) || /^\W*[1-9]\s*[).=-]/.test(own)) {
    const isEntry = (text: string): boolean =>
      /^\W*\w\W|\d\W*$/.test(text) || !/[a-z]{2}/i.test(text);
    // A question may stand above its menu, but not above a picture.
    const isDrawn = (text: string): boolean => !/[a-z]{2}/i.test(text);
    const text =
      above.find(
        (one, at) => !isEntry(one) || at > 10 || (isDrawn(one) && isDrawn(above[at + 1] ?? "")),
      ) ?? "";
    return {
      text: /^\W*[1-9]/.test(own) ? text : `${text} ${own}`,
      isOwn: text === above[0] && /\?\s*$|^\W*(HOW|WHAT|WHICH|ENTER|INPUT)\b/i.test(text),
    };
  }
  const runsOn =
    /^\s*(OF|TO|FOR|IN|AND|OR|DO YOU \w+ TO|YOU)\b/i.test(own) && /\w\s*$/.test(above[0] ?? "");
  return { text: runsOn ? `${above[0]} ${own}` : own, isOwn: true };
}

function readQuestion(clues: Clues, question: Question): Asked {
  const { statement, targets, row, isKey } = question;
  const line = statement.origin.line.number;
  const above = rowsAbove(row).map(({ pieces }) => textOf(pieces));
  const { text, isOwn } = promptOf(question, above);
  const [first] = targets;
  const variable = variableIn(first);
  const why = `answers ${quoted(text.slice(-70))}`;
  const note = (kind: "prompt" | "role", words: string[], fuller?: string[][]): void =>
    addAbout(clues, first, {
      kind,
      words,
      fuller,
      line,
      why: kind === "role" && isKey ? "holds a key" : why,
      share: kind === "role" ? 1.05 : 1,
    });

  if (isPause(text) && !isYesOrNo(text)) {
    note("role", [isKey ? "key" : "answer"]);
    return { kind: "pause", topic: undefined, menu: undefined, variable };
  }
  if (targets.length === 1 && isYesOrNo(text)) {
    const topic = topicOf(text);
    note("prompt", ["answer"], topic && [[...topic.slice(-2), "answer"]]);
    return { kind: "yesOrNo", topic, menu: undefined, variable };
  }
  const menu =
    targets.length === 1 ? menuIn([...above.toReversed(), textOf(row.pieces)]) : undefined;
  // The answers that a prompt offers are not what it asks for.
  const bare = text
    .replace(/-?\d+ *= *[a-z][a-z -]*|[a-z]+( [a-z]+)? *= *\d+/gi, ",")
    .replace(/\b([a-z]+) +0 +(?=[a-z]{3})/gi, (whole, word: string) =>
      isNoun(word.toLowerCase()) ? "" : whole,
    );
  const phrase = askedBy(bare);
  const clue = {
    kind: "prompt",
    line,
    why,
    share: isOwn ? 1 : /\b(ENTER|INPUT|TYPE|WHAT|HOW|WHICH)\b/i.test(text) ? 0.5 : 0.35,
  } as const;
  const each = targets.length > 1 ? eachAskedBy(bare, targets.length) : undefined;
  const pair =
    each?.length === 2
      ? [...each[0].words.slice(-1), "and", ...each[1].words.slice(-1)]
      : undefined;
  if (isKey) note("role", ["key"], phrase && [[...phrase.words.slice(-1), "key"]]);
  else if (targets.length > 1) {
    targets.forEach((target, at) => {
      const own =
        each?.[at] ??
        (phrase && !/\w,? and \w|[a-z]{2}, *[a-z]{2}/i.test(bare.slice(-60))
          ? memberOf(phrase, targets, at)
          : undefined);
      const fuller =
        each &&
        phrase &&
        !each.some(({ words }) => words.includes(phrase.words[0])) &&
        text.includes("(")
          ? [[phrase.words[0], ...each[at].words]].filter(([one, other]) => one !== other)
          : [];
      if (own) addAbout(clues, target, { ...own, ...clue, fuller });
    });
  } else {
    if (phrase) addAbout(clues, first, { ...phrase, ...clue });
    if (typeOf(first) === "string" && !menu && variable) note("role", ["answer"]);
    if (menu && !isOwn) note("role", ["choice"]);
    if (row.pieces.includes(GAP)) readHeadings(clues, row, { value: first, line });
  }
  return {
    kind: "value",
    topic: isOwn && (targets.length === 1 || !each) ? phrase?.words : undefined,
    menu,
    variable,
    pair,
  };
}

export function readQuestions(clues: Clues, questions: Question[]): Map<Statement, Asked> {
  return new Map(questions.map((one) => [one.statement, readQuestion(clues, one)]));
}
