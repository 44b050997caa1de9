import { reversePostorder } from "@ungoto/base";
import { isHarmless, numberLiteral, type Expression } from "@ungoto/lower/ir";
import { goto, isBareStop, successors, type Block, type Graph, type Item } from "./block.ts";
import { joinAttempts } from "./join-attempts.ts";
import { mergeChain, mergeChoice, type IsPrivate } from "./merge-conditions.ts";
import type { Structuring } from "../structuring.ts";

/** Changes a block, and gives the blocks that it absorbed; or does nothing and gives `undefined`. */
type Rule = (block: Block, isPrivate: IsPrivate) => Block[] | undefined;

const RULES: Rule[] = [joinStraight, dropIdleTest, selectToBranch, joinAttempts, mergeChain];

export function simplifyBlocks({ graph }: Structuring): void {
  simplify(graph);
}

/** Folds the graph into as few blocks as it will go, in place. */
export function simplify(graph: Graph): void {
  // Choices wait until chains are complete, since a chain is the plainer reading.
  while (sweep(graph, RULES) || sweep(graph, [mergeChoice]));
}

function sweep(graph: Graph, rules: Rule[]): boolean {
  graph.entry = landing(graph.entry);
  const arrivals = new Map([[graph.entry, 1]]);
  const count = (targets: readonly Block[], change: number): void => {
    for (const target of targets) arrivals.set(target, (arrivals.get(target) ?? 0) + change);
  };
  const order = reversePostorder(graph.entry, (block) => {
    if (block.next.some(isPassedOver)) block.next = block.next.map(landing);
    count(block.next, 1);
    return successors(block);
  });
  const isPrivate = (block: Block): boolean => arrivals.get(block) === 1 && !block.heads;
  const gone = new Set<Block>();
  let changed = false;
  for (const block of order) {
    for (let index = 0; index < rules.length && !gone.has(block); index++) {
      const before = block.next;
      const absorbed = rules[index](block, isPrivate);
      if (!absorbed) continue;
      count(before, -1);
      count(block.next, 1);
      for (const each of absorbed) {
        gone.add(each);
        count(each.next, -1);
      }
      // A block that a rule has just made leads on too.
      for (const next of block.next) if (!before.includes(next)) count(madeFor(next, absorbed), 1);
      changed = true;
      index = -1;
    }
  }
  return changed;
}

function madeFor(block: Block, absorbed: Block[]): readonly Block[] {
  return absorbed.some(({ next }) => next.includes(block)) ? [] : block.next;
}

function isPassedOver(block: Block): boolean {
  return block.exit.kind === "goto" && block.items.length === 0 && !block.heads && !block.note;
}

function landing(start: Block): Block {
  if (!isPassedOver(start)) return start;
  const passed = new Set<Block>();
  let block = start;
  while (isPassedOver(block) && !passed.has(block)) {
    passed.add(block);
    [block] = block.next;
  }
  return block;
}

/** A NEXT stays a block of its own, so that it can become the head of a `for`. */
function joinStraight(block: Block, isPrivate: IsPrivate): Block[] | undefined {
  const [next] = block.next;
  if (block.exit.kind !== "goto" || block.heads || next === block || !isPrivate(next)) return;
  if (isBareStop(next) || next.items[0]?.advances) return undefined;
  const absorbed = [next];
  const items = [...block.items, ...next.items];
  let last = next;
  while (last.exit.kind === "goto" && last.next[0] !== block && isPrivate(last.next[0])) {
    if (isBareStop(last.next[0]) || last.next[0].items[0]?.advances) break;
    [last] = last.next;
    absorbed.push(last);
    for (const item of last.items) items.push(item);
  }
  Object.assign(block, { items, exit: last.exit, next: last.next });
  return absorbed;
}

/** A test whose ways all lead to one place is only evaluated. */
function dropIdleTest(block: Block): Block[] | undefined {
  const { exit, next } = block;
  if (exit.kind !== "branch" && exit.kind !== "select") return undefined;
  if (next.some((target) => target !== next[0])) return undefined;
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
  const right = numberLiteral(exit.cases[lone]);
  const condition: Expression = { kind: "compare", operator: "=", left: exit.value, right };
  block.exit = { kind: "branch", condition, origin: exit.origin, steps: exit.steps };
  block.next = [next[lone], next.find((target) => target !== next[lone]) as Block];
  return [];
}
