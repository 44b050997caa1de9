// The places where a program acts on the answer to a menu.
import { typeOf, type Expression } from "@ungoto/lower/ir";
import type { Statement } from "@ungoto/structure/tree";
import { isA } from "../english/lexicon.ts";
import { summaryOf, type Summary } from "../english/summaries.ts";
import {
  numberIn,
  textPrintedBy,
  unwrapped,
  variableIn,
  variableNear,
  type Site,
} from "../evidence/facts.ts";
import type { Context } from "./context.ts";

/** One answer that is tested for. */
export interface Choice {
  literal: Expression;
  /** The literal is the very number that the menu shows. */
  isAsTyped: boolean;
  entry: Summary;
  /** The same for all the answers to one question. */
  menu: object | undefined;
  body: Statement[];
  site: Site;
}

/** What the listing prints after each word that opens a row, as in "NAV  (TO SET COURSE)". */
function glossesIn({ evidence: { facts } }: Context): Map<string, string> {
  const glosses = new Map<string, string>();
  for (const { statement } of facts.sites) {
    const match = /^\W*([A-Z]+)['"]?(?: *[-=:(]+ *| {2,})([A-Z].*)/i.exec(
      textPrintedBy(statement, facts.program),
    );
    if (match && !glosses.has(match[1].toUpperCase()))
      glosses.set(match[1].toUpperCase(), match[2]);
  }
  return glosses;
}

export function findChoices(context: Context): Choice[] {
  const choices: Choice[] = [];
  let glosses: Map<string, string> | undefined;
  const note = (tested: Expression, literal: Expression, body: Statement[], site: Site): void => {
    const bare = unwrapped(tested);
    const subject =
      bare.kind === "builtin" && bare.builtin.meaning === "left" ? bare.args[0] : bare;
    const offset =
      bare.kind === "arithmetic"
        ? (numberIn(bare.right) ?? NaN) * (bare.operator === "+" ? 1 : -1)
        : 0;
    const typed =
      literal.kind === "string" && !literal.word ? literal.value.toUpperCase() : undefined;
    const variable =
      subject.kind === "routineCall" ? subject.routine.results?.[0] : variableNear(subject);
    const menu = context.menuOf(variable);
    let entry = menu?.get(typed ?? String((numberIn(literal) ?? NaN) - offset));
    if (
      !entry &&
      typed &&
      body.length > 0 &&
      /^[A-Z ]{3,}$/.test(typed) &&
      !/^(YES|NO)$/.test(typed)
    ) {
      const gloss = (glosses ??= glossesIn(context)).get(typed);
      entry = gloss
        ? summaryOf(gloss)
        : isA(typed.toLowerCase(), "mark")
          ? undefined
          : { words: typed.toLowerCase().trim().split(/ +/), isDeed: false };
    }
    if (entry)
      choices.push({
        literal,
        isAsTyped: offset === 0 && typeOf(literal) === "number",
        entry,
        menu,
        body,
        site,
      });
  };
  for (const site of context.evidence.facts.sites) {
    const { statement } = site;
    if (statement.kind !== "switch") continue;
    for (const { values, body } of statement.arms)
      for (const one of values) note(statement.value, one, body, site);
  }
  for (const { part, site } of context.evidence.facts.comparisons) {
    const { statement } = site;
    if ((part.operator !== "=" && part.operator !== "<>") || variableIn(part.right)) continue;
    const isGuard = statement.kind === "if" && statement.condition === part;
    note(
      part.left,
      part.right,
      isGuard ? (part.operator === "=" ? statement.then : statement.otherwise) : [],
      site,
    );
  }
  return choices;
}
