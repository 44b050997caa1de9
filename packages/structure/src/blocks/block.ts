import { reach } from "@ungoto/base";
import {
  reference,
  type Action,
  type Expression,
  type Loop,
  type Routine,
  type SourceStatement,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import type { Statement } from "../tree.ts";

/** One function's code as basic blocks. */
export interface Graph {
  routine: Routine;
  entry: Block;
}

/** `items`, `exit` and `next` are replaced, never changed in place, so copies can share them. */
export interface Block {
  items: readonly Item[];
  exit: Exit;
  next: readonly Block[];
  /** Where a jump to it lands. */
  origin: SourceStatement;
  /** An empty block that keeps a FOR's head apart from any loop that starts its body. */
  heads?: Loop;
  /** Said above the loop that it heads. */
  note?: string;
}

export interface Item {
  action: Action;
  origin: SourceStatement;
  /** Absent for what structuring adds. */
  step?: Step;
  advances?: Loop;
}

/** Successors are as for the operations of the same names. `steps` are those folded into it. */
export type Exit = { origin: SourceStatement; steps: readonly Step[] } & (
  | { kind: "goto" }
  | { kind: "branch"; condition: Expression; repeats?: Loop }
  | { kind: "select"; value: Expression; cases: number[] }
  | { kind: "attempt"; items: readonly Item[]; caught: Expression }
  | { kind: "stop"; statement: Statement }
);

export function goto(origin: SourceStatement): Exit {
  return { kind: "goto", origin, steps: [] };
}

export function passage(items: readonly Item[], next: Block, origin: SourceStatement): Block {
  return { items, exit: goto(items.at(-1)?.origin ?? origin), next: [next], origin };
}

export function stop(statement: Statement): Block {
  const { origin } = statement;
  return { items: [], exit: { kind: "stop", statement, origin, steps: [] }, next: [], origin };
}

export function assignment(variable: Variable, value: Expression, origin: SourceStatement): Item {
  return { action: { kind: "assign", target: reference(variable), value }, origin };
}

export function controlVariable(name: string, type: "boolean" | "number", note: string): Variable {
  return { name, type, isArray: false, role: "control", note };
}

/** A bare return, end or error, which is written wherever it is jumped to. */
export function isBareStop(block: Block): boolean {
  return block.exit.kind === "stop" && block.items.length === 0;
}

export function isReturn({ exit }: Block): boolean {
  return exit.kind === "stop" && exit.statement.kind === "return" && !neverReturns(exit.statement);
}

/** `return f()` is how a call of a function that never comes back is written. */
function neverReturns(statement: Statement & { kind: "return" }): boolean {
  return statement.value?.kind === "routineCall";
}

/** About how many statements it holds. */
export function weightOf({ items, exit }: Block): number {
  if (exit.kind === "attempt") return items.length + exit.items.length + 2;
  const tests = exit.kind === "branch" || exit.kind === "select";
  return items.length + (tests ? Math.max(exit.steps.length, 1) : 0);
}

export function totalWeight(blocks: Iterable<Block>): number {
  let sum = 0;
  for (const block of blocks) sum += weightOf(block);
  return sum;
}

export function successors(block: Block): readonly Block[] {
  return block.next;
}

export function blocksOf(graph: Graph): Set<Block> {
  return reach([graph.entry], successors);
}

export function inListingOrder(first: Block, second: Block): number {
  return first.origin.index - second.origin.index;
}

export function redirect(from: Block, oldTarget: Block, newTarget: Block): void {
  from.next = from.next.map((next) => (next === oldTarget ? newTarget : next));
}

/** Copies blocks; the copies lead to each other where the originals did. */
export function copyBlocks(blocks: Iterable<Block>): (original: Block) => Block {
  const copies = new Map<Block, Block>();
  for (const block of blocks) copies.set(block, { ...block });
  const copyOf = (original: Block): Block => copies.get(original) ?? original;
  for (const copy of copies.values()) copy.next = copy.next.map(copyOf);
  return copyOf;
}

/** Numbers for places: their lines, made distinct where two share one. */
export function codesFor(origins: SourceStatement[]): number[] {
  const taken = new Set<number>();
  return origins.map(({ line }) => {
    let code = line.number;
    while (code === 0 || taken.has(code)) code = Math.round(code * 100 + 10) / 100;
    taken.add(code);
    return code;
  });
}

const MOST_LISTED = 12;

export function listLines(origins: SourceStatement[], conjunction = "and"): string {
  const lines = [...new Set(origins.map(({ line }) => line.number))].sort((a, b) => a - b);
  const last = lines.pop();
  if (lines.length >= MOST_LISTED) return `${lines.length + 1} lines from ${lines[0]} to ${last}`;
  return lines.length > 0 ? `${lines.join(", ")} ${conjunction} ${last}` : String(last);
}
