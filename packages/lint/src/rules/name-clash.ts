import { at, note, within, type Spot } from "../findings.ts";
import type { Rule } from "../rule.ts";

export const nameClash: Rule = {
  name: "name-clash",
  severity: "warning",
  what: "Two different names are one variable, because the machine reads only their first letters. It is info if one name is just a shortening of the other.",
  why: "Storing in one changes the other.",
  example: {
    listing: ["10 SPEED=5: SPIN=2", "20 PRINT SPEED;SPIN"],
    patch: ["10 SPEED=5: TWIST=2", "20 PRINT SPEED;TWIST"],
  },
  *check({ text, mended }) {
    if (!text.hasLongNames()) return;
    const spellings = new Map<string, Map<string, Spot>>();
    for (const statement of text.code.filter((each) => !mended.broken.has(each))) {
      const tokens = text.tokensOf(statement);
      for (const [index, token] of tokens.entries()) {
        if (token.kind !== "name") continue;
        const kind =
          tokens[index - 1]?.text === "FN" ? "FN" : tokens[index + 1]?.text === "(" ? "()" : "";
        const key = `${text.significant(token.text)} ${kind}`;
        const known = spellings.get(key) ?? new Map<string, Spot>();
        spellings.set(key, known);
        if (known.has(token.text)) continue;
        const spot = within(statement, token);
        const rival = [...known].find(([other]) => !isShortening(token.text, other));
        const [first] = known;
        known.set(token.text, spot);
        if (!first) continue;
        const [other, place] = rival ?? first;
        yield {
          ...at(spot),
          message: `${token.text} and ${other} are one variable: only the first ${text.rules.significantLetters} characters of a name count.`,
          related: [note(place, `${other} is first used here.`)],
          ...(!rival && { severity: "info" }),
        };
      }
    }
  },
};

/** Whether one is the other with letters left out. */
function isShortening(first: string, second: string): boolean {
  const [short, long] = [first, second].sort((a, b) => a.length - b.length);
  return (
    [...long].reduce((matched, letter) => matched + Number(short[matched] === letter), 0) ===
    short.length
  );
}
