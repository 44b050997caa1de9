import type { SourceStatement } from "@ungoto/lower/ir";
import { withRespellings, type Respelling } from "../analysis/respell.ts";
import { within } from "../findings.ts";
import type { Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

export const typeMismatch: Rule = {
  name: "type-mismatch",
  severity: "error",
  what: "A string stands where a number is needed, or the reverse. A missing or extra `$` and a missing semicolon are proposed where they mend it.",
  why: "A `$` is easily lost, and a function that is misspelt or that the machine lacks reads as an array.",
  example: {
    listing: ["10 INPUT A$", "20 PRINT LEFT(A$,1)"],
    patch: ["20 PRINT LEFT$(A$,1)"],
  },
  check: (subject) => withRespellings(subject, "type-mismatch", guesses),
};

function guesses({ text }: Subject, statement: SourceStatement): Respelling[][] {
  const tokens = text.tokensOf(statement);
  const respelt = tokens
    .filter(({ kind }) => kind === "name")
    .map((token) => {
      const replacement = token.text.endsWith("$") ? token.text.slice(0, -1) : `${token.text}$`;
      return { spot: within(statement, token), replacement, advice: `Was ${replacement} meant?` };
    });
  const parted = tokens
    .filter((token, index) => tokens[index - 1]?.kind === "string" && /^[-+]$/.test(token.text))
    .map(({ start }) => {
      const spot = within(statement, { start, end: start });
      return { spot, replacement: ";", advice: "Is a semicolon missing after the string?" };
    });
  const functions = respelt.filter(({ replacement }) => text.rules.keywords.includes(replacement));
  return [functions, parted, respelt];
}
