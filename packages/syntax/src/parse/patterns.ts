import { memoize } from "@ungoto/base";
import type { Command, Dialect, Parameter } from "../dialects/dialect.ts";

const READERS = [
  "text",
  "line",
  "digits",
  "target",
  "array",
  "variable",
  "listed",
  "point",
  "separator",
  "...",
] as const;

export type Atom =
  | { kind: "word"; word: string }
  | { kind: "choice"; words: string[] }
  | { kind: "constant"; value: string | boolean | number }
  | { kind: "value"; slot: number }
  | { kind: (typeof READERS)[number] }
  | { kind: "optional" | "repeated"; atoms: Atom[] };

/** The commands that are written alike, and differ only in the types of their values. */
export interface Form {
  atoms: Atom[];
  overloads: { command: Command; takes: Parameter[] }[];
}

const PARAMETER = /\b(?:number|extended|integer|double|widened|string|any|plain|unused)\b(?!')/g;

function atomOf(piece: string): Atom {
  const reader = READERS.find((kind) => kind === piece);
  if (reader) return { kind: reader };
  if (/^=\d+$/.test(piece)) return { kind: "constant", value: Number(piece.slice(1)) };
  if (piece === "true") return { kind: "constant", value: true };
  if (piece.startsWith("'")) return { kind: "constant", value: piece.slice(1, -1) };
  if (piece.includes("|")) return { kind: "choice", words: piece.split("|") };
  if (piece.endsWith("?"))
    return { kind: "optional", atoms: [{ kind: "choice", words: [piece.slice(0, -1)] }] };
  return { kind: "word", word: piece };
}

/** A shape is a pattern with `_` for each `Parameter`. */
export function atomsOf(shape: string): Atom[] {
  const groups: Atom[][] = [[]];
  let slot = 0;
  for (const piece of shape.split(/\s+/)) {
    const current = groups[groups.length - 1];
    if (piece === "[" || piece === "{") {
      const atoms: Atom[] = [];
      current.push({ kind: piece === "[" ? "optional" : "repeated", atoms });
      groups.push(atoms);
    } else if (piece === "]" || piece === "}") groups.pop();
    else current.push(piece === "_" ? { kind: "value", slot: slot++ } : atomOf(piece));
  }
  return groups[0];
}

function findForms(commands: Command[], keyword: string): Form[] {
  const byShape = new Map<string, Form>();
  for (const command of commands) {
    const { pattern } = command;
    if (!pattern.startsWith(keyword) || (pattern[keyword.length] ?? " ") !== " ") continue;
    const shape = pattern.replace(PARAMETER, "_");
    const form = byShape.get(shape) ?? { atoms: atomsOf(shape), overloads: [] };
    form.overloads.push({ command, takes: (pattern.match(PARAMETER) ?? []) as Parameter[] });
    byShape.set(shape, form);
  }
  return [...byShape.values()];
}

const indexOf = memoize((commands: Command[]) =>
  memoize((keyword: string) => findForms(commands, keyword)),
);

/** The forms that begin with a keyword, in the table's order. */
export function formsOf({ commands }: Dialect, keyword: string): Form[] {
  return indexOf(commands)(keyword);
}
