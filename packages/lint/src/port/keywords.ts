import type { ListingLine } from "@ungoto/syntax";
import { tokensOf } from "@ungoto/syntax/parse";
import type { Machine, Port } from "./port.ts";

/** These reach into one machine's memory or hardware. */
export const HARDWARE = /^(PEEK|POKE|WAIT|USR\d?|SYS|CALL|EXEC|INP|OUT|VARPTR|SEG)$/;

/** A keyword that a machine lacks is often read as a name, and then there is no error. */
export function lacks(machine: Machine, keyword: string): boolean {
  const kinds = tokensOf(keyword, machine).map(({ kind }) => kind);
  return kinds.includes("name") || !kinds.includes("keyword");
}

/** The keyword that a machine finds in a name, if it finds one. */
export function keywordIn(name: string, machine: Machine): string | undefined {
  return tokensOf(name, machine).find(({ kind }) => kind === "keyword")?.text;
}

export function lacksMark(name: string, { tokens: rules }: Machine): boolean {
  return /[%!#&]$/.test(name) && !rules.suffixes.includes(name.slice(-1));
}

/** The lines in which the other machine would not even find the same words. */
export function misreadLines(port: Port): Set<ListingLine> {
  const { to } = port;
  const misread = [
    ...port.tokens("keyword").filter(({ text }) => lacks(to, text)),
    ...port.tokens("name").filter(({ text }) => keywordIn(text, to) || lacksMark(text, to)),
  ];
  return new Set(misread.map(({ line }) => line));
}
