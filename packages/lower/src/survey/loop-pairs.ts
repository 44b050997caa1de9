import { append } from "@ungoto/base";
import type { Name } from "@ungoto/syntax/parse";
import type { Step } from "../ir/program.ts";
import { keyOf } from "../names.ts";
import type { Destination } from "../step-builder.ts";
import type { DefinedTypes } from "./defined-types.ts";
import type { Entry } from "./layout.ts";

/** A FOR with its NEXT, or a WHILE with its WEND. */
export interface LoopPair {
  key: string;
  opener: Entry;
  closer: Entry;
  /** Whether the NEXT names the FOR's variable, or none. */
  agrees: boolean;
  /** Set once the closer is lowered: what follows it or, if they disagree, its error. */
  after?: Destination;
  failure?: Step;
}

export interface LoopPairs {
  opened: Map<Entry, LoopPair>;
  /** One for each variable of a NEXT, as far as there are loops to close. */
  closed: Map<Entry, LoopPair[]>;
}

/** Pairs loops as GW-BASIC does: by counting through the text, whatever IFs and jumps say. */
export function pairInText(entries: Entry[], types: DefinedTypes): LoopPairs {
  const pairs: LoopPairs = { opened: new Map(), closed: new Map() };
  const open = { FOR: [] as Entry[], WHILE: [] as Entry[] };
  const close = (keyword: "FOR" | "WHILE", closer: Entry, name?: Name): void => {
    const opener = open[keyword].pop();
    if (!opener) return;
    const counter = opener.statement.kind === "for" ? opener.statement.variable : undefined;
    const keyAt = (variable: Name): string => keyOf(variable, types.of(variable, opener));
    const isBroken = keyword === "FOR" && closer.statement.kind !== "next";
    const agrees = !isBroken && (!name || !counter || keyAt(name) === keyAt(counter));
    const { line, start } = opener.source;
    const pair = {
      key: `${counter?.spelling ?? keyword}@${line.number}${start ? `:${start}` : ""}`,
      opener,
      closer,
      agrees,
    };
    pairs.opened.set(opener, pair);
    append(pairs.closed, closer, pair);
  };
  for (const entry of entries) {
    const { statement } = entry;
    const { keyword } = statement;
    if (keyword === "FOR" || keyword === "WHILE") open[keyword].push(entry);
    if (keyword === "WEND") close("WHILE", entry);
    if (keyword !== "NEXT") continue;
    const names = statement.kind === "next" ? statement.variables : [];
    if (names.length === 0) close("FOR", entry);
    for (const name of names) close("FOR", entry, name);
  }
  return pairs;
}
