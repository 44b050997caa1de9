import type { Values } from "@ungoto/flow/values";
import type { Program, SourceStatement } from "@ungoto/lower/ir";
import type { Spelling } from "../text/spelling.ts";
import { ascending } from "../text/words.ts";

/** A listing as its reader sees it: blocks of statements, grouped into routines and regions. */
export interface Model {
  program: Program;
  values: Values;
  spelling: Spelling;
  /** In the listing's order, the start first. */
  blocks: Block[];
  /** The main program first. */
  routines: Routine[];
  routineOf: Map<Block, Routine>;
}

export interface Block {
  /** Its place in `Model.blocks`. */
  index: number;
  /** A `stop` is the end of the listing, or a line that is missing. */
  kind: "start" | "code" | "data" | "stop";
  /** They follow each other in the listing. A start or a stop has none. */
  statements: SourceStatement[];
  /** Its first statement that is no remark, or the one beside which a start or a stop stands. */
  first: SourceStatement;
  /** What a start or a stop says. */
  caption?: string;
  missingLine?: number;
  reachable: boolean;
  /** It can lead to the RETURN of a pending GOSUB. */
  returns: boolean;
  /** The machine's message, if its last statement can only end in an error. */
  fails?: string;
  out: Edge[];
  in: Edge[];
}

export interface Edge {
  from: Block;
  to: Block;
  /** `repeat` takes a FOR or WHILE round again; a `call` is a GOSUB, or the setting of a trap. */
  kind: "flow" | "repeat" | "call";
  label: string;
  /** The statement that it leaves. */
  origin: SourceStatement;
  /** The line that it arrives at, which may be a remark just above the block's code. */
  line: number;
  /** The listing names that line here. */
  isJump: boolean;
  /** Analysis leaves it possible. */
  live: boolean;
}

export interface Routine {
  /** The line that GOSUB names; the main program has none. */
  line?: number;
  /** Those of the subroutines that share a loop with it. */
  otherLines?: number[];
  entry: Block;
  /** In the listing's order. Each block belongs to one routine, even if several run it. */
  blocks: Block[];
  regions: Region[];
}

/** A loop, or a stretch whose jumps fit no nesting of ifs and loops. */
export interface Region {
  /** What makes it ill-structured; a plain loop has none. */
  flaw?: "several-entries" | "entered-midway" | "overlapping-loops" | "crossing-jumps";
  isLoop: boolean;
  /** In the listing's order, those of its children included. */
  blocks: Block[];
  entries: Edge[];
  exits: Edge[];
  /** The edges that go back up the listing inside it, other than those of its children. */
  backEdges: Edge[];
  children: Region[];
}

export function inOrder(first: Block, second: Block): number {
  return first.index - second.index;
}

export function goesBack({ from, to }: Edge): boolean {
  return to.index <= from.index;
}

/** An edge that can be taken, and that is not a GOSUB. */
export function isFlow({ kind, live }: Edge): boolean {
  return live && kind !== "call";
}

export function hasText({ statements }: Block): boolean {
  return statements.length > 0;
}

export function linesOf({ statements }: Block): number[] {
  const lines: number[] = [];
  for (const { line } of statements) if (line.number !== lines.at(-1)) lines.push(line.number);
  return lines;
}

/** The edges that leave these blocks and can be taken. */
export function liveEdgesFrom(blocks: Block[]): Edge[] {
  const edges: Edge[] = [];
  for (const { out } of blocks) for (const edge of out) if (edge.live) edges.push(edge);
  return edges;
}

/** The lines that the edges leave, in order. The start has none. */
export function sourcesOf(edges: Edge[]): number[] {
  return ascending(
    edges.filter(({ from }) => from.kind !== "start").map(({ origin }) => origin.line.number),
  );
}

/** The lines that the edges arrive at, in order. */
export function targetsOf(edges: Edge[]): number[] {
  return ascending(edges.map(({ line }) => line));
}

/** The regions and all those inside them, outer ones first. */
export function allRegions(regions: Region[]): Region[] {
  const found = [...regions];
  for (const { children } of found) for (const child of children) found.push(child);
  return found;
}
