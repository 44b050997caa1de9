import {
  reference,
  type Expression,
  type Loop,
  type SourceStatement,
  type Step,
  type Variable,
  type Word,
} from "@ungoto/lower/ir";
import { isEnding, type Statement } from "../tree.ts";
import type { Block, Context, Exit, Item } from "./graph.ts";

export const NONE: readonly never[] = [];
export const OUTERMOST: Context = { fall: undefined, loop: undefined, isInSwitch: false };

export function newBlock(
  items: readonly Item[],
  exit: Exit,
  next: readonly Block[],
  origin = exit.origin,
): Block {
  return {
    items,
    exit,
    next,
    origin,
    heads: undefined,
    note: undefined,
    isKept: false,
    mark: 0,
    count: 0,
    rank: -1,
    waysIn: NONE,
    latches: NONE,
    parent: undefined as never,
    children: NONE,
    start: -1,
    size: 0,
    loop: undefined,
    merges: NONE,
    isPlaced: false,
    context: OUTERMOST,
    label: undefined,
  };
}

export function goto(origin: SourceStatement): Exit {
  return { kind: "goto", origin, steps: NONE };
}

export function branch(
  condition: Expression,
  origin: SourceStatement,
  steps: readonly Step[] = NONE,
  repeats?: Loop,
): Exit {
  return { kind: "branch", origin, steps, condition, repeats };
}

export function selection(
  value: Expression,
  cases: readonly Expression[],
  origin: SourceStatement,
  steps: readonly Step[] = NONE,
): Exit {
  return { kind: "select", origin, steps, value, cases };
}

export function passage(items: readonly Item[], next: Block, origin: SourceStatement): Block {
  return newBlock(items, goto(items.at(-1)?.origin ?? origin), [next], origin);
}

export function stop(statement: Statement): Block {
  return newBlock(NONE, { kind: "stop", origin: statement.origin, steps: NONE, statement }, NONE);
}

export function assignment(variable: Variable, value: Expression, origin: SourceStatement): Item {
  return { action: { kind: "assign", target: reference(variable), value }, origin };
}

/** A flag or, with `words`, a selector. */
export function controlVariable(name: string, note?: string, words?: Word[]): Variable {
  return { name, type: words ? "string" : "boolean", words, isArray: false, role: "control", note };
}

/** Parts a block before one of its items, and gives the second half. */
export function split(block: Block, at: number): Block {
  const items = block.items.slice(at);
  const rest = newBlock(items, block.exit, block.next, (items.at(0) ?? block.exit).origin);
  block.items = block.items.slice(0, at);
  block.exit = goto(block.items.at(-1)?.origin ?? block.origin);
  block.next = [rest];
  return rest;
}

/** A bare return, end or error, which is written wherever it is jumped to. */
export function isBareStop(block: Block): boolean {
  return block.next.length === 0 && block.items.length === 0;
}

/** While simplifying: whether it has one way in, and so can be folded into the block before it. */
export function isPrivate(block: Block): boolean {
  return block.count === 1 && !block.heads;
}

/** Whether it starts with the step of a NEXT. */
export function isNext({ items }: Block): boolean {
  return items.length > 0 && items[0].advances !== undefined;
}

export function isReturn({ exit }: Block): boolean {
  return exit.kind === "stop" && exit.statement.kind === "return" && !isEnding(exit.statement);
}

/** About how many statements it holds. */
export function weightOf({ items, exit }: Block): number {
  if (exit.kind === "attempt") return items.length + exit.items.length + 2;
  const tests = exit.kind === "branch" || exit.kind === "select";
  return items.length + (tests ? Math.max(exit.steps.length, 1) : 0);
}

export function totalWeight(blocks: readonly Block[]): number {
  let sum = 0;
  for (let at = 0; at < blocks.length; at++) sum += weightOf(blocks[at]);
  return sum;
}

/** Adds a block to a list that started as `NONE`, unless it is the last there already. */
export function plus(list: readonly Block[], block: Block): readonly Block[] {
  if (list.length === 0) return [block];
  if (list[list.length - 1] === block) return list;
  // Most lists stay short, and a first `push` would make room for many.
  if (list.length === 1) return [list[0], block];
  (list as Block[]).push(block);
  return list;
}

export function successors(block: Block): readonly Block[] {
  return block.next;
}

export function inListingOrder(first: Block, second: Block): number {
  return first.origin.index - second.origin.index;
}

export function redirect(from: Block, oldTarget: Block, newTarget: Block): void {
  if (!from.next.includes(oldTarget)) return;
  from.next = from.next.map((next) => (next === oldTarget ? newTarget : next));
}

const MOST_LISTED = 12;

export function listLines(origins: SourceStatement[], conjunction = "and"): string {
  const lines = [...new Set(origins.map(({ line }) => line.number))].sort((a, b) => a - b);
  const last = lines.pop();
  if (lines.length >= MOST_LISTED) return `${lines.length + 1} lines from ${lines[0]} to ${last}`;
  return lines.length > 0 ? `${lines.join(", ")} ${conjunction} ${last}` : String(last);
}
