import { tokenizeMicrosoft } from "../parse/microsoft/tokenize.ts";
import { inCapitals } from "../parse/scanner.ts";
import type { Machine } from "./machines.ts";

/** A stretch of a line that the machine treats in one way. A string includes its quotes. */
export interface Region {
  kind: "code" | "string" | "remark" | "data";
  start: number;
  end: number;
}

/** Divides a line, in either letter case. The word REM or DATA itself is code. */
export function findRegions(text: string, machine: Machine): Region[] {
  const regions: Region[] = [];
  let done = 0;
  const reach = (kind: Region["kind"], end: number): void => {
    if (end > done) regions.push({ kind, start: done, end });
    done = end;
  };
  const reachPastStrings = (kind: Region["kind"], end: number): void => {
    for (let quote; (quote = text.indexOf('"', done)) >= 0 && quote < end;) {
      reach(kind, quote);
      reach("string", text.indexOf('"', quote + 1) + 1 || text.length);
    }
    reach(kind, end);
  };
  // Only the tokenizer can tell whether these are keywords: FOREMAN has no REM.
  const mayHaveText = /R\s*E\s*M|D\s*A\s*T\s*A|'/i.test(text);
  const tokens = mayHaveText ? tokenizeMicrosoft(inCapitals(text), machine.tokens) : [];
  tokens.forEach(({ kind, start, end }, index) => {
    if (kind !== "text") return;
    reachPastStrings("code", start);
    if (tokens[index - 1].text === "REM") reach("remark", end);
    else reachPastStrings("data", end);
  });
  reachPastStrings("code", text.length);
  return regions;
}

/** The line with the insides of its strings, remarks and data blanked out. */
export function codeOf(text: string, machine: Machine): string {
  return findRegions(text, machine)
    .map(({ kind, start, end }) => {
      const part = text.slice(start, end);
      if (kind === "code") return part;
      return kind === "string" ? part.replace(/[^"]/g, " ") : " ".repeat(part.length);
    })
    .join("");
}
