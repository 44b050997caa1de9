// Evidence from remarks: a legend of variables, and a remark beside or above a store.
import { append } from "@ungoto/base";
import type { SourceStatement, Variable } from "@ungoto/lower/ir";
import { isA, verbIn } from "../english/lexicon.ts";
import {
  clausesOf,
  firstPhrase,
  phraseAt,
  tokensOf,
  withoutBrackets,
  type Phrase,
} from "../english/phrases.ts";
import { isProse } from "../english/summaries.ts";
import type { Entry } from "../entries.ts";
import { remarkText } from "../remarks.ts";
import { quoted, type Clues } from "./clues.ts";
import type { Facts } from "./facts.ts";

const NAME = String.raw`([A-Z][A-Z\d]?\d?[$%!#]?)(\([^()]*\))?`;
/** "E=ENERGY", "A(I) - AGES", "N IS THE SIZE", "S   SCORE" */
const NAME_FIRST = new RegExp(
  String.raw`(?<=^|[\s;,*])${NAME}(\s*(?:=|:|-+>?|\.{2,})|\s+(?:IS|ARE|HOLDS|CONTAINS|COUNTS)\b|\s\s)\s*(?=[A-Z#]{3}|[#]|NO\b|AN? )`,
  "gi",
);
/** "TOTAL ASSETS:D", "THE NAME IN N$" */
const NAME_LAST = new RegExp(
  String.raw`([A-Z][A-Z' $]{3,}?)\s*(?::|=|\sIN\s)\s*${NAME}(?=\s*(?:$|[;,(])|\s\s|\sFROM)`,
  "gi",
);

/** Verbs whose object is the value that the next statement stores. */
const PRODUCING =
  /^(compute|calculate|initiali[sz]e|init|set|get|find|determine|pick|choose|select|count|update|increment|decrement|increase|decrease|reset|generate|define|accumulate|read|input|enter|make|create|dimension|return|save|store)$/;

interface Legend {
  stem: string;
  text: string;
}

function legendsIn(remark: string): Legend[] {
  const stemOf = (name: string, brackets?: string): string =>
    name.toUpperCase() + (brackets ? "()" : "");
  if (/^\s*MAT\s|\bTHEN\s*\d/i.test(remark)) return [];
  const matches = [...remark.matchAll(NAME_FIRST)];
  const legends = matches.flatMap((match, at) => {
    const [whole, name, brackets, link] = match;
    const opens = !/[a-z]/i.test(remark.slice(0, match.index));
    // "X-AXIS" and "IT IS" are no legends.
    const isSure =
      link.includes("=") ||
      (matches.length > 1 && !/^\s*[a-z]*$/i.test(link)) ||
      (opens && (link !== "-" || /[\d$]/.test(name) || !!brackets));
    const isWord =
      name.length > 1 && !brackets && !link.includes("=") && !isA(name.toLowerCase(), "mark");
    if (!isSure || isWord || /\bIF\s*$/i.test(remark.slice(0, match.index))) return [];
    return {
      stem: stemOf(name, brackets),
      text: remark.slice(match.index + whole.length, matches[at + 1]?.index),
    };
  });
  if (legends.length > 0) return legends;
  return [...remark.matchAll(NAME_LAST)].map(([, text, name, brackets]) => ({
    stem: stemOf(name, brackets),
    text,
  }));
}

/** The thing that a remark names, after any verb that only says that it is worked out. */
function subjectIn(text: string): (Phrase & { hasVerb: boolean }) | undefined {
  const [tokens = []] = clausesOf(
    tokensOf(withoutBrackets(text.slice(0, 100).replace(/^\W*(THIS )?(SUB)?ROUTINE (TO )?/i, ""))),
  );
  const hasVerb =
    PRODUCING.test(verbIn(tokens[0] ?? "") ?? "") && tokens.length > 1 && tokens[1] !== "of";
  if (!hasVerb && tokens.length > 1 && isA(tokens[0], "action") && tokens[1] !== "of")
    return undefined;
  const start = hasVerb ? (tokens[1] === "up" ? 2 : 1) : 0;
  const phrase = phraseAt(tokens, tokens[start + 1] === "many" ? start + 2 : start);
  return phrase &&
    !/^(variable|array|constant|program|routine|subroutine|loop)s?$/.test(phrase.words.at(-1) ?? "")
    ? { ...phrase, hasVerb }
    : undefined;
}

/** A legend is about the use that comes just after it, or else about the main one. */
function meantBy(uses: Entry[], remark: SourceStatement, statements: SourceStatement[]): Entry {
  const [from, to] = [remark.line.number, (statements[remark.index + 6] ?? remark).line.number];
  const near =
    uses.length < 20 && uses.find(({ lines }) => lines.some((line) => line >= from && line <= to));
  return near || uses[0];
}

function readLegends(
  clues: Clues,
  remark: SourceStatement,
  text: string,
  uses: Map<string, Entry[]>,
  all: SourceStatement[],
): boolean {
  let isLegend = false;
  for (const { stem, text: meaning } of legendsIn(text)) {
    const own = uses.get(stem) ?? uses.get(`${stem}()`) ?? uses.get(`${stem}%`);
    if (!own) continue;
    isLegend = true;
    const [tokens = []] = clausesOf(tokensOf(withoutBrackets(meaning)));
    const isAbbreviated = tokens.some(
      (word) => /^[b-df-hj-np-tv-xz]{3,}$/.test(word) && isA(word, "mark"),
    );
    const phrase = isAbbreviated ? undefined : (subjectIn(meaning) ?? firstPhrase(tokens));
    if (!phrase) continue;
    const meant = meantBy(own, remark, all);
    const why = `the remark ${quoted(text)}`;
    for (const entry of new Set([meant, ...own.slice(0, 8)])) {
      const share = entry === meant ? 1 : 0.3;
      clues.add(entry.thing as Variable, {
        ...phrase,
        kind: "legend",
        share,
        line: remark.line.number,
        why,
      });
    }
  }
  return isLegend;
}

export function readRemarks(
  clues: Clues,
  { program, stores, constants }: Facts,
  entries: Entry[],
): void {
  const { statements, listing } = program;
  const remarks = statements.filter(({ remark }) => remark);
  if (remarks.length === 0) return;
  const uses = new Map<string, Entry[]>();
  for (const entry of entries.toSorted((a, b) => b.lines.length - a.lines.length))
    append(uses, entry.stem.toUpperCase(), entry);
  const stored = new Map<SourceStatement, Variable[]>();
  for (const [variable, own] of stores) {
    if (variable.role !== "listing") continue;
    for (const { site, target } of own)
      append(stored, target.span?.statement ?? site.statement.origin, variable);
  }
  for (const [variable, { span }] of constants) if (span) append(stored, span.statement, variable);
  const storedBy = (statement: SourceStatement | undefined): Variable | undefined => {
    const own = statement && statement.keyword !== "NEXT" && stored.get(statement);
    return own && own.every((one) => one.name === own[0].name) ? own[0] : undefined;
  };

  const title = statements.findIndex(({ remark }) => remark === undefined);
  for (const remark of remarks) {
    const text = listing.display(remarkText(remark)).slice(0, 200);
    if (readLegends(clues, remark, text, uses, statements) || !isProse(text)) continue;
    const { index, line } = remark;
    const isAside = statements[index - 1]?.line === line;
    const store = statements[isAside ? index - 1 : index + 1];
    const variable = storedBy(store);
    if (!variable || store.keyword === "FOR" || statements[store.index - 1]?.line === store.line)
      continue;
    const subject = isAside || index > title ? subjectIn(text) : undefined;
    if (!subject) continue;
    // A remark above several statements is more likely to be about them all.
    const next = statements[store.index + 1];
    const isAlone = next?.remark !== undefined || storedBy(next) === variable;
    const share = isAside
      ? 1
      : (isAlone ? 1.3 : 0.7) *
        (subject.hasVerb ? 1.3 : 1) *
        (variable.isArray && !subject.hasVerb ? 0.6 : 1);
    clues.add(variable, {
      ...subject,
      kind: isAside ? "aside" : "remark",
      share,
      line: line.number,
      why: `the remark ${quoted(text)}`,
    });
  }
}
