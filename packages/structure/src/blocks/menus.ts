import {
  constantOf,
  expressionsOf,
  somePart,
  variablesIn,
  writtenBy,
  HOLDS,
  isHarmless,
  isSame,
  opposite,
  type Expression,
} from "@ungoto/lower/ir";
import type { Structuring } from "../structuring.ts";
import { haveSameForm } from "../tidy/alike.ts";
import type { Block, ExitOf, Graph, Item } from "./graph.ts";
import { simplify } from "./simplify.ts";
import { surveyOf } from "./survey.ts";

const FEWEST_TESTS = 3;
const LONGEST_ROW = 30;

/** A block's test of one value against constants. */
interface Link {
  block: Block;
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

/** Whether the arm does a little and goes on to the next test, which must then fail as all others do. */
function runsOn({ value, arm, rest }: Link): boolean {
  if (
    arm.exit.kind !== "goto" ||
    arm.next[0] !== rest ||
    arm.waysIn.length + arm.latches.length > 1
  )
    return false;
  const read = variablesIn(value);
  const changes = ({ action }: Item): boolean =>
    writtenBy(action).some((one) => read.has(one)) ||
    expressionsOf(action).some((part) => somePart(part, ({ kind }) => kind === "routineCall"));
  return (
    rest.items.length === 0 &&
    rest.waysIn.length === 2 &&
    rest.latches.length === 0 &&
    !arm.items.some(changes)
  );
}

function picksConstant({ arm: { items } }: Link): boolean {
  return (
    items.length === 1 &&
    expressionsOf(items[0].action).every((part) => keyOfCase(part) !== undefined)
  );
}

/** The tests in a row from `first`. */
function linksFrom(first: Block): Link[] {
  const links: Link[] = [];
  const taken = new Set<unknown>();
  for (
    let link = linkOf(first);
    link;
    link = isBare(link.rest) || runsOn(link) ? linkOf(link.rest) : undefined
  ) {
    if (links.length > 0 && (link.block === first || !isSame(link.value, links[0].value))) break;
    if (link.literals.some((one) => taken.size === taken.add(keyOfCase(one)).size)) break;
    links.push(link);
  }
  return links;
}

function joinChain(first: Block, absorbed: Set<Block>): void {
  let links = linksFrom(first);
  // A row of one-line IFs reads well as it is, unless it is a table or part of a menu.
  const jumping = links.filter(({ arm, rest }) => arm.next[0] !== rest).length;
  const isTable =
    links.length > FEWEST_TESTS &&
    links.every(picksConstant) &&
    links.every(({ arm }) => haveSameForm(arm.items[0].action, links[0].arm.items[0].action));
  const open = links.findIndex(({ rest }) => !isBare(rest));
  if (!isTable && jumping < FEWEST_TESTS && open >= 0) {
    // Looking again from each test of a long row would be quadratic.
    if (links.length > LONGEST_ROW) for (const { block } of links) absorbed.add(block);
    links = links.slice(0, open + 1);
  }
  if (links.length < FEWEST_TESTS) return;
  const { rest } = links[links.length - 1];
  for (const link of links) {
    absorbed.add(link.block);
    if (link.rest !== rest && !isBare(link.rest)) link.arm.next = [rest];
  }
  first.exit = {
    kind: "select",
    isChain: true,
    value: links[0].value,
    cases: links.flatMap(({ literals }) => literals),
    origin: first.exit.origin,
    steps: links.flatMap(({ block }) => block.exit.steps),
  };
  first.next = [...links.flatMap(({ literals, arm }) => literals.map(() => arm)), rest];
}

function linkOf(block: Block): Link | undefined {
  const { exit, next } = block;
  if (exit.kind !== "branch" || exit.repeats) return undefined;
  const found = equalities(exit.condition);
  if (found) return { ...found, block, arm: next[0], rest: next[1] };
  const denied = equalities(opposite(exit.condition));
  return denied && { ...denied, block, arm: next[1], rest: next[0] };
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
