import { formatLine } from "@ungoto/syntax/read";
import { at } from "../../findings.ts";
import { everywhere, type Difference } from "../port.ts";

export const spelling: Difference = {
  name: "port-spelling",
  severity: "error",
  what: "Notation that the other machine cannot read, such as keywords with no blanks round them.",
  *check({ subject: { listing }, retyped, from, to }) {
    const changed = retyped.lines.flatMap((typed, index) => {
      const line = listing.lines[index];
      return typed.text === line.text ? [] : [{ typed, line, start: 0, end: line.text.length }];
    });
    if (changed.length === 0) return;
    const cause = from.shorthand
      ? `This line is in the short notation of ${from.name}, and must be written out for ${to.name}.`
      : to.tokens.wholeWords && !from.tokens.wholeWords
        ? `${from.name} finds a keyword anywhere, but ${to.name} only as a whole word, so this line needs blanks.`
        : `This line has a spelling or a label that ${from.name} knows and ${to.name} does not.`;
    yield {
      ...at(changed[0]),
      message: cause + everywhere(changed, "the same need"),
      fix: changed.map(({ typed }) => formatLine(retyped, typed)),
      fixGivesWay: true,
    };
  },
};
