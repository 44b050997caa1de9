import type { Machine } from "./machines.ts";

/** A stretch of a line that the machine treats in one way. A string includes its quotes. */
export interface Region {
  kind: "code" | "string" | "remark" | "data";
  start: number;
  end: number;
}

const QUOTE = /"/g;
const patterns = new Map<Machine, RegExp>();

/** Matches a quote or the keyword that the machine would find first, in either letter case. */
function landmarks(machine: Machine): RegExp {
  const known = patterns.get(machine);
  if (known) return known;
  const gap = machine.matching === "across-blanks" ? " *" : "";
  const words =
    machine.matching === "whole-word"
      ? ["[A-Z][A-Z0-9.]*"]
      : machine.keywords
          .filter((keyword) => /^[A-Z]/.test(keyword))
          .map((keyword) => [...keyword].map((letter) => `[${letter}]`).join(gap));
  const pattern = new RegExp([machine.apostropheRemarks ? `["']` : '"', ...words].join("|"), "gi");
  patterns.set(machine, pattern);
  return pattern;
}

/** Divides a line as the machine's tokenizer would. The word REM or DATA itself is code. */
export function findRegions(text: string, machine: Machine): Region[] {
  const regions: Region[] = [];
  let done = 0;
  const reach = (kind: Region["kind"], end: number): void => {
    if (end > done) regions.push({ kind, start: done, end });
    done = end;
  };
  const takeString = (): void => reach("string", text.indexOf('"', done + 1) + 1 || text.length);
  // Other keywords matter only where they might hide one of these two.
  const pattern = /R *E *M|D *A *T *A|'/i.test(text) ? landmarks(machine) : QUOTE;
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) {
    const word = match[0].replaceAll(" ", "").toUpperCase();
    if (word === '"') {
      reach("code", match.index);
      takeString();
    } else if (word === "REM" || word === "'") {
      reach("code", pattern.lastIndex);
      reach("remark", text.length);
    } else if (word === "DATA") {
      reach("code", pattern.lastIndex);
      do {
        reach("data", done + text.slice(done).search(/[":]|$/));
        if (text[done] === '"') takeString();
      } while (done < text.length && text[done] !== ":");
    } else continue;
    pattern.lastIndex = done;
  }
  reach("code", text.length);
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
