import { isHarmless, type Expression } from "@ungoto/lower/ir";
import type { Structuring } from "../structuring.ts";
import { branch, goto, isBareStop, isNext, isPrivate } from "./block.ts";
import type { Block, Graph, Item } from "./graph.ts";
import { joinAttempts } from "./join-attempts.ts";
import { mergeChain, mergeChoice } from "./merge-conditions.ts";
import { inFlowOrder } from "./regions.ts";

/** Changes a block, and gives the blocks that it absorbed; or does nothing and gives `undefined`. */
type Rule = (block: Block) => Block[] | undefined;

/** The mark of a block that has been absorbed. */
const GONE = -1;

export function simplifyBlocks({ graph }: Structuring): void {
  simplify(graph);
}

/** Folds the graph into as few blocks as it will go, in place. Every change to a graph ends with it. */
export function simplify(graph: Graph): void {
  graph.survey = graph.routes = undefined;
  for (let hasChanged = true; hasChanged;) {
    graph.entry = landing(graph.entry);
    const order = inFlowOrder(graph.entry, landAll);
    graph.entry.count++;
    order.forEach(({ next }) => count(next, 1));
    // Choices wait until chains are complete, since a chain is the plainer reading.
    hasChanged = sweep(order, fold) || sweep(order, mergeChoice);
  }
}

function fold(block: Block): Block[] | undefined {
  switch (block.exit.kind) {
    case "goto":
      return joinStraight(block);
    case "branch":
      return dropIdleTest(block) ?? mergeChain(block);
    case "select":
      return dropIdleTest(block) ?? selectToBranch(block);
    case "attempt":
      return joinAttempts(block);
    case "stop":
      return undefined;
  }
}

function sweep(order: Block[], rule: Rule): boolean {
  let hasChanged = false;
  order.forEach((block) => {
    while (block.mark !== GONE) {
      const before = block.next;
      const absorbed = rule(block);
      if (!absorbed) break;
      count(before, -1);
      count(block.next, 1);
      for (const each of absorbed) {
        each.mark = GONE;
        count(each.next, -1);
      }
      // A block that a rule has just made leads on too.
      for (const next of block.next) {
        if (next.mark === 0) count(next.next, 1);
        next.mark ||= block.mark;
      }
      hasChanged = true;
    }
  });
  return hasChanged;
}

/** Keeps each block's `count` at the number of jumps to it. */
function count(targets: readonly Block[], change: number): void {
  for (let at = 0; at < targets.length; at++) targets[at].count += change;
}

function isPassedOver(block: Block): boolean {
  return (
    block.items.length === 0 &&
    block.exit.kind === "goto" &&
    !block.heads &&
    !block.note &&
    !block.isKept
  );
}

function landAll(block: Block): readonly Block[] {
  if (block.next.some(isPassedOver)) block.next = block.next.map(landing);
  return block.next;
}

function landing(start: Block): Block {
  if (!isPassedOver(start)) return start;
  if (!isPassedOver(start.next[0])) return start.next[0];
  const passed = new Set<Block>();
  let block = start;
  while (isPassedOver(block) && !passed.has(block)) {
    passed.add(block);
    block = block.next[0];
  }
  return block;
}

/** A NEXT stays a block of its own, so that it can become the head of a `for`. */
function joinStraight(block: Block): Block[] | undefined {
  if (block.heads || !runsOn(block, block)) return undefined;
  const absorbed: Block[] = [];
  const items = block.items.slice();
  let last = block;
  while (last.exit.kind === "goto" && runsOn(last, block)) {
    last = last.next[0];
    absorbed.push(last);
    for (let at = 0; at < last.items.length; at++) items.push(last.items[at]);
  }
  block.items = items;
  block.exit = last.exit;
  block.next = last.next;
  return absorbed;
}

function runsOn({ next }: Block, first: Block): boolean {
  return isPrivate(next[0]) && next[0] !== first && !isBareStop(next[0]) && !isNext(next[0]);
}

/** A test whose ways all lead to one place is only evaluated. */
function dropIdleTest(block: Block): Block[] | undefined {
  const { exit, next } = block;
  if (next[0] !== next[next.length - 1] || next.some((target) => target !== next[0])) return;
  if (exit.kind !== "branch" && exit.kind !== "select") return undefined;
  const expression = exit.kind === "branch" ? exit.condition : exit.value;
  if (!isHarmless(expression)) {
    const { origin, steps } = exit;
    const item: Item = { action: { kind: "evaluate", expression }, origin, step: steps[0] };
    block.items = [...block.items, item];
  }
  block.exit = goto(exit.origin);
  block.next = [next[0]];
  return [];
}

/** `ON X GOTO 10,20`, where X can be nothing else, is `if (x === 1)`. */
function selectToBranch(block: Block): Block[] | undefined {
  const { exit, next } = block;
  if (exit.kind !== "select" || new Set(next).size !== 2) return undefined;
  const lone = exit.cases.findIndex(
    (_, at) => next.indexOf(next[at]) === next.lastIndexOf(next[at]),
  );
  if (lone < 0) return undefined;
  const right = exit.cases[lone];
  const condition: Expression = { kind: "compare", operator: "=", left: exit.value, right };
  block.exit = branch(condition, exit.origin, exit.steps);
  block.next = [next[lone], next.find((target) => target !== next[lone]) as Block];
  return [];
}
