import {
  constantOf,
  HOLDS,
  isHarmless,
  isSame,
  opposite,
  type Expression,
} from "@ungoto/lower/ir";
import type { Structuring } from "../structuring.ts";
import type { Block, ExitOf, Graph } from "./graph.ts";
import { simplify } from "./simplify.ts";
import { surveyOf } from "./survey.ts";

const FEWEST_TESTS = 3;

/** A block's test of one value against constants. */
interface Link {
  value: Expression;
  literals: Expression[];
  arm: Block;
  rest: Block;
}

export function keyOfCase(literal: Expression): string | number | undefined {
  return literal.kind === "string" ? literal.value : constantOf(literal);
}

/**
 * Makes one choice of a row of tests on one value.
 *
 *     10 IF X=1 THEN 100: 20 IF X=2 THEN 200: 30 IF X=3 THEN 300    =>    switch (x) { ... }
 */
export function findMenus({ graph }: Structuring): void {
  const absorbed = new Set<Block>();
  for (const block of surveyOf(graph).order) {
    if (block.exit.kind === "branch" && !absorbed.has(block)) joinChain(block, absorbed);
  }
  if (absorbed.size === 0) return;
  dropRangeTests(graph);
  simplify(graph);
}

function isBare({ items, waysIn, latches }: Block): boolean {
  return items.length === 0 && waysIn.length === 1 && latches.length === 0;
}

function joinChain(first: Block, absorbed: Set<Block>): void {
  const links: Link[] = [];
  const blocks: Block[] = [];
  const taken = new Set<unknown>();
  for (let block = first; block === first ? links.length === 0 : isBare(block); ) {
    const link = linkOf(block);
    if (!link || (links.length > 0 && !isSame(link.value, links[0].value))) break;
    if (link.literals.some((one) => taken.size === taken.add(keyOfCase(one)).size)) break;
    links.push(link);
    blocks.push(block);
    block = link.rest;
  }
  if (links.length < FEWEST_TESTS) return;
  for (const block of blocks) absorbed.add(block);
  first.exit = {
    kind: "select",
    isChain: true,
    value: links[0].value,
    cases: links.flatMap(({ literals }) => literals),
    origin: first.exit.origin,
    steps: blocks.flatMap(({ exit }) => exit.steps),
  };
  const arms = links.flatMap(({ literals, arm }) => literals.map(() => arm));
  first.next = [...arms, links[links.length - 1].rest];
}

function linkOf({ exit, next }: Block): Link | undefined {
  if (exit.kind !== "branch" || exit.repeats) return undefined;
  const found = equalities(exit.condition);
  if (found) return { ...found, arm: next[0], rest: next[1] };
  const denied = equalities(opposite(exit.condition));
  return denied && { ...denied, arm: next[1], rest: next[0] };
}

function equalities(condition: Expression): Pick<Link, "value" | "literals"> | undefined {
  if (condition.kind === "logical" && condition.operator === "or") {
    const [left, right] = [equalities(condition.left), equalities(condition.right)];
    if (!left || !right || !isSame(left.value, right.value)) return undefined;
    return { value: left.value, literals: [...left.literals, ...right.literals] };
  }
  if (condition.kind !== "compare" || condition.operator !== "=") return undefined;
  const { left, right } = condition;
  return keyOfCase(right) !== undefined && isHarmless(left)
    ? { value: left, literals: [right] }
    : undefined;
}

/** `IF X<11 THEN 400` before tests for 11, 12 and 13 is idle, if any other value goes to 400 too. */
function dropRangeTests(graph: Graph): void {
  for (const block of surveyOf(graph).order) {
    const { exit, next } = block;
    if (exit.kind !== "branch" || exit.repeats || exit.condition.kind !== "compare") continue;
    const { left, operator, right } = exit.condition;
    const limit = constantOf(right);
    const menu = next.find((one) => one.exit.kind === "select" && one.exit.isChain && isBare(one));
    if (!menu || limit === undefined) continue;
    const choice = menu.exit as ExitOf<"select">;
    const isFirst = menu === next[0];
    const passes = (one: Expression): boolean =>
      HOLDS[operator](constantOf(one) ?? NaN, limit) === isFirst;
    if (next[Number(isFirst)] !== menu.next.at(-1) || !isSame(left, choice.value)) continue;
    if (!choice.cases.every(passes)) continue;
    block.exit = { ...choice, origin: exit.origin, steps: exit.steps.concat(choice.steps) };
    block.next = menu.next;
  }
}
