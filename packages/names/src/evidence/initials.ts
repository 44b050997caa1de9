// Evidence from the letters themselves: SC is the SCORE, and HS the HIGH SCORE, of a text beside it.
import { append } from "@ungoto/base";
import type { Variable } from "@ungoto/lower/ir";
import { isA, isNoun } from "../english/lexicon.ts";
import { tokensOf } from "../english/phrases.ts";
import { isProse } from "../english/summaries.ts";
import type { Entry } from "../entries.ts";
import { remarkText } from "../remarks.ts";
import { quoted, type Clues } from "./clues.ts";
import { lineOf, textPrintedBy, type Facts } from "./facts.ts";

/** The messages and remarks of each line. A remark with a line of its own counts for the next. */
function textsByLine({ program, sites }: Facts): Map<number, string[]> {
  const texts = new Map<number, string[]>();
  for (const site of sites) {
    const text = textPrintedBy(site.statement, program);
    if (text) append(texts, lineOf(site), text);
  }
  program.statements.forEach((statement, at, all) => {
    const text = statement.remark && program.listing.display(remarkText(statement));
    const owner = all[at - 1]?.line === statement.line ? statement : all.at(at + 1);
    if (text && owner && isProse(text)) append(texts, owner.line.number, text);
  });
  return texts;
}

function spelledOut(letters: string, text: string): string[] | undefined {
  const tokens = tokensOf(text);
  const word = tokens.find((one) => one.startsWith(letters) && one.length > 3 && isNoun(one));
  const pair = tokens.findIndex(
    (one, at) =>
      one[0] === letters[0] &&
      isA(one, "noun", "adjective") &&
      tokens[at + 1]?.[0] === letters[1] &&
      isNoun(tokens[at + 1]),
  );
  return word
    ? [word.replace(/'.*/, "")]
    : pair >= 0
      ? tokens.slice(pair, pair + 2).map((one) => one.replace(/'.*/, ""))
      : undefined;
}

export function readInitials(clues: Clues, facts: Facts, entries: Entry[]): void {
  let texts: Map<number, string[]> | undefined;
  for (const { thing, lines } of entries) {
    const variable = thing as Variable;
    if (variable.role !== "listing" || !/^[A-Z]{2}\W?$/i.test(variable.name)) continue;
    texts ??= textsByLine(facts);
    for (const line of [...new Set(lines)].slice(0, 30)) {
      for (const text of texts.get(line)?.slice(0, 6) ?? []) {
        const words = spelledOut(variable.name.slice(0, 2).toLowerCase(), text);
        if (words)
          clues.add(variable, {
            words,
            kind: "initials",
            line,
            why: `its letters, beside ${quoted(text)}`,
          });
      }
    }
  }
}
