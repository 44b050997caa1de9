import type { Program, SourceStatement } from "@ungoto/lower/ir";
import { split } from "../blocks/block.ts";
import type { Block, Item } from "../blocks/graph.ts";

/** A statement that was switched off by putting REM before it. */
const DISABLED_CODE = /^\s*((CLEAR|GOTO|GOSUB|POKE)\s*\d|(PRINT|INPUT)\s*"|IF\b.*THEN)/i;

/** Whether a remark in words, on a line of its own, stands just before the statement. */
export function isHeaded({ index }: SourceStatement, { statements }: Program): boolean {
  let first = index;
  let hasWords = false;
  for (; first > 0 && statements[first - 1].remark !== undefined; first--) {
    const { remark = "", line } = statements[first - 1];
    if (statements[first - 2]?.line === line) return hasWords;
    hasWords ||= /[a-z]{3}/i.test(remark) && !DISABLED_CODE.test(remark);
  }
  // The remarks that open the listing are its title.
  return hasWords && first > 0;
}

/** The statement that a block starts its work with. */
export function openingOf(block: Block): SourceStatement {
  return (block.items.at(0) ?? block.exit).origin;
}

function shows({ action }: Item): boolean {
  const isCommand = action.kind === "evaluate" && action.expression.kind === "builtin";
  return action.kind === "print" || isCommand;
}

/** Parts a block wherever a subject may start or end: at a remark, a FOR, a question or a text. */
export function splitAtSeams(block: Block, program: Program): void {
  const { items, exit, next } = block;
  const loop = exit.kind === "goto" && next[0].heads ? next[0].origin : undefined;
  const isTest = exit.kind !== "goto" && exit.kind !== "attempt" && exit.steps.length > 0;
  if (isTest && items.length > 0) {
    const last = items[items.length - 1];
    if (shows(last) || (last.origin !== exit.origin && isHeaded(exit.origin, program))) {
      split(block, items.length);
    }
  }
  for (let at = items.length - 1; at > 0; at--) {
    const [before, item] = [items[at - 1], items[at]];
    // The power-on values are put down to the first statement.
    if (before.origin === item.origin && item.origin.index > 0) continue;
    // A prompt stays with its question.
    const asks = (one: Item | undefined): boolean => one?.action.kind === "input";
    const isPrompt = (index: number): boolean => {
      const { action } = items[index];
      return action.kind === "print" && !action.newline && asks(items.at(index + 1));
    };
    if (isPrompt(at - 1)) continue;
    const isSeam =
      item.origin === loop ||
      isPrompt(at) ||
      shows(before) !== shows(item) ||
      isHeaded(item.origin, program);
    if (isSeam) split(block, at);
  }
}
