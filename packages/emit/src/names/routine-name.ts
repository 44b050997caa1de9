import type { Routine } from "@ungoto/flow/expression";
import type { Program } from "@ungoto/flow/program";
import { remarksAt } from "../comments/remarks.ts";
import { camelCase } from "./variable-name.ts";

const MOST_WORDS = 4;
const MOST_LETTERS = 30;

function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Words that say nothing about what a routine does. */
const FILLERS = wordSet("A AN THE THIS THESE FOLLOWING SUBROUTINE SUBROUTINES ROUTINE SUB REM");

/** Words that a name neither starts nor ends with. */
const JOINERS = wordSet(`
  AND ARE AS AT BE BY FOR FROM HAS HERE IF IN INTO IS IT ITS OF ON OR SO THAT THEN TO WHEN WHICH WILL
  WITH`);

/** A few words from the start of the text, or nothing if it holds no phrase fit for a name. */
function phraseIn(text: string): string[] | undefined {
  const clause = text
    .toUpperCase()
    .replace(/^[^A-Z]*/, "")
    .replace(/\b(BEGINS|STARTS) HERE\b|'/g, "")
    .split(/[,;:(=!?*]|\.(?: |$)|--| - /)[0];
  const words = (clause.match(/[A-Z\d]+/g) ?? []).filter((word) => !FILLERS.has(word));
  while (JOINERS.has(words[0]) || /^\d/.test(words[0] ?? "")) words.shift();

  const phrase = words.slice(0, MOST_WORDS);
  while (phrase.join("").length > MOST_LETTERS) phrase.pop();
  while (JOINERS.has(phrase[phrase.length - 1])) phrase.pop();
  return phrase.some((word) => /^[A-Z]{3}/.test(word)) ? phrase : undefined;
}

/** A name from the remarks that introduce the routine, or else from its line. */
export function routineName({ kind, origin }: Routine, { statements }: Program): string {
  if (kind === "main") return "start";
  const remarks = remarksAt(origin, statements);
  const onItsLine = statements.slice(origin.index + 1, origin.index + 2);
  const candidates = [
    ...remarks.filter(({ index }) => index >= origin.index),
    ...remarks.filter(({ index }) => index < origin.index),
    ...onItsLine.filter(({ line }) => line === origin.line),
  ];
  for (const { remark } of candidates) {
    const phrase = phraseIn(remark ?? "");
    if (phrase) return camelCase(phrase);
  }
  return `${kind === "subroutine" ? "sub" : "line"}${origin.line.number}`;
}
