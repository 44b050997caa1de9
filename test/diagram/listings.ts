import { explain, type ExplainOptions } from "@ungoto/api/explain";
import { graph, type GraphOptions } from "@ungoto/api/graph";
import { readFileSync } from "node:fs";

export const MAZE = readFileSync("examples/maze.bas", "utf8");

/** In these tests a listing's lines are separated by " / ". */
export function listing(lines: string) {
  return lines.replaceAll(" / ", "\n");
}

export interface Facts {
  version: number;
  blocks: { id: string; lines: number[]; reachable: boolean; text: { text: string }[] }[];
  edges: {
    from: string | null;
    to: string | null;
    fromLine: number;
    toLine: number;
    label: string;
    back: boolean;
    suspect?: { proposed?: number };
  }[];
  regions: {
    id: string;
    parent?: string;
    lines: { from: number; to: number };
    structured: boolean;
  }[];
  routines: { id: number | "main"; calls: number[]; jumpsInto: (number | "main")[] }[];
}

export async function drawn(lines: string, options: GraphOptions = {}) {
  return (await graph(listing(lines), { dialect: "altair", ...options })).text;
}

export async function facts(lines: string, options: GraphOptions = {}): Promise<Facts> {
  return JSON.parse(await drawn(lines, { ...options, format: "json" }));
}

export async function explained(lines: string, options: ExplainOptions = {}) {
  return (await explain(listing(lines), { dialect: "altair", ...options })).explanation;
}

/** A main program of many choices, and some subroutines. */
export function longListing(choices: number, subroutines: number) {
  const entry = (index: number) => 50_000 + (index % subroutines);
  const main = Array.from({ length: choices }, (_, index) => {
    return `${10 + index} IF RND(1)<.5 THEN GOSUB ${entry(index)}`;
  });
  const others = Array.from({ length: subroutines }, (_, index) => {
    return `${entry(index)} PRINT ${index}:RETURN`;
  });
  return [...main, "40000 END", ...others].join("\n");
}
