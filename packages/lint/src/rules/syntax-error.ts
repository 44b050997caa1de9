import type { SourceStatement } from "@ungoto/lower/ir";
import type { Token } from "@ungoto/syntax/parse";
import { asPrinted, isOneSlipApart } from "../analysis/look-alikes.ts";
import { withRespellings, type Respelling } from "../analysis/respell.ts";
import { within } from "../findings.ts";
import type { Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

export const syntaxError: Rule = {
  name: "syntax-error",
  severity: "error",
  what: "A statement does not parse in this dialect. If one small change makes it parse (a keyword respelt, 0 for O, a missing THEN, bracket, colon or equals sign), that change is proposed.",
  why: "The machine finds the fault only when it comes to the statement, which may be hours into a game.",
  example: { listing: ['10 PRIMT "HELLO"'], patch: ['10 PRINT "HELLO"'] },
  check: (subject) => withRespellings(subject, "syntax-error", guesses),
};

function guesses(subject: Subject, statement: SourceStatement): Respelling[][] {
  const tokens = subject.text.tokensOf(statement);
  const change = (start: number, end: number, replacement: string, advice: string): Respelling => {
    return { spot: within(statement, { start, end }), replacement, advice };
  };
  const before = (found: Token[], insertion: string, advice: string): Respelling[] =>
    found.map(({ start }) => change(start, start, insertion, advice));
  const instead = (signs: string, replacement: string, advice: string): Respelling[] =>
    tokens
      .filter(({ kind, text }) => kind !== "string" && text.length === 1 && signs.includes(text))
      .map(({ start, end }) => change(start, end, replacement, advice));
  const count = (sign: string): number =>
    tokens.filter(({ kind, text }) => kind !== "string" && text.endsWith(sign)).length;
  const unclosed = count("(") - count(")");
  const words = tokens
    .slice(1)
    .filter(({ kind, text }) => kind === "keyword" && /^[A-Z]/.test(text));
  const brackets =
    unclosed > 0
      ? "A closing bracket is missing, or an opening one is extra."
      : "A closing bracket is extra, or an opening one is missing.";
  const closing = [...words.map(({ start }) => start), statement.end].map((at) =>
    change(at, at, ")", brackets),
  );
  return [
    ...misspeltKeywords(subject, statement, tokens),
    lettersInNumbers(statement, tokens),
    unclosed > 0 ? [...closing, ...instead("(", "", brackets)] : [],
    unclosed < 0 ? instead(")", "", brackets) : [],
    statement.keyword === "IF" ? before(words, "THEN ", "Is THEN missing?").slice(0, 8) : [],
    ...instead("-+", "=", "Was = meant?").map((guess) => [guess]),
    before(words, ":", "Is a colon missing?"),
    instead(";", ":", "Was a colon meant for the semicolon?"),
    instead(":,", ";", "Was a semicolon meant?"),
  ];
}

/** Keywords that print like a stretch of the statement, then those one slip from it. */
function misspeltKeywords(
  { text }: Subject,
  statement: SourceStatement,
  tokens: Token[],
): Respelling[][] {
  const keywords = text.rules.keywords.filter((keyword) => /^[A-Z]{3}/.test(keyword));
  const groups: Respelling[][] = [[], [], [], []];
  const starts = tokens.flatMap(({ kind, start, end }, index) => {
    // Where blanks are optional, a name can swallow the keyword that follows it.
    if (kind === "name") return [start, start + 1, start + 2].filter((at) => at < end);
    return kind === "keyword" && index === 0 ? start : [];
  });
  for (const start of starts) {
    const word = /^[A-Z][A-Z0-9]*[$(]?/.exec(statement.line.text.slice(start))?.[0] ?? "";
    for (const keyword of keywords.filter((each) => !word.startsWith(each))) {
      for (const length of [keyword.length, keyword.length + 1, keyword.length - 1]) {
        const written = word.slice(0, length);
        const printsAlike = asPrinted(written) === asPrinted(keyword);
        if (
          length > word.length ||
          length < 3 ||
          !(printsAlike || isOneSlipApart(written, keyword))
        )
          continue;
        const isWhole =
          !/[A-Z]/.test(word[length] ?? "") && tokens.some((token) => token.start === start);
        const spot = within(statement, { start, end: start + length });
        const advice = `Was ${keyword} meant for ${written}?`;
        const group = printsAlike ? 0 : isWhole ? 1 : length === keyword.length ? 2 : 3;
        if (group < 2 || keyword.length > 3)
          groups[group].push({ spot, replacement: keyword, advice });
      }
    }
  }
  return groups;
}

function lettersInNumbers(statement: SourceStatement, tokens: Token[]): Respelling[] {
  return tokens.flatMap(({ kind, start, end }, index) => {
    const next = tokens[index + 1];
    if (kind !== "number" || next?.start !== end || !/^[OI][OI\d]*$/.test(next.text)) return [];
    const spot = within(statement, { start, end: next.end });
    const replacement = asPrinted(statement.line.text.slice(start, next.end));
    return { spot, replacement, advice: `Was the number ${replacement} meant?` };
  });
}
