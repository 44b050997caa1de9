import { isHarmless, opposite, somePart, type Expression } from "@ungoto/lower/ir";
import { branch, isPrivate, newBlock, NONE } from "./block.ts";
import type { Block, ExitOf } from "./graph.ts";

type Branch = ExitOf<"branch">;

/** More tests than this in one condition read worse than nested ifs. */
const MOST_TESTS = 8;

function testOf(block: Block): Branch | undefined {
  return block.exit.kind === "branch" && !block.exit.repeats ? block.exit : undefined;
}

function bareTest(block: Block): Branch | undefined {
  return block.items.length === 0 && isPrivate(block) ? testOf(block) : undefined;
}

/** The condition under which a branch goes to `target`. */
function conditionFor(block: Block, target: Block): Expression {
  const { condition } = block.exit as Branch;
  return block.next[0] === target ? condition : opposite(condition);
}

function other(block: Block, target: Block): Block {
  return block.next[block.next[0] === target ? 1 : 0];
}

/**
 * A chain of IFs short-circuits, so it is one condition.
 *
 *     10 IF A THEN 90: 20 IF B THEN 90    =>    if (a || b)
 */
export function mergeChain(block: Block): Block[] | undefined {
  const first = testOf(block);
  if (!first) return undefined;
  for (let at = 0; at < 2; at++) {
    const inner = block.next[at];
    const second = bareTest(inner);
    const shared = other(block, inner);
    if (!second || inner === block || !inner.next.includes(shared)) continue;
    const steps = [...first.steps, ...second.steps];
    if (steps.length > MOST_TESTS) continue;
    const left = conditionFor(block, shared);
    const right = conditionFor(inner, shared);
    block.exit = branch({ kind: "logical", operator: "or", left, right }, first.origin, steps);
    block.next = [shared, other(inner, shared)];
    return [inner];
  }
  return undefined;
}

/**
 * A test that picks between two tests with the same two outcomes is one condition. What only one
 * of them does on the way is kept under the first test, asked again.
 *
 *     10 IF S<>V THEN 40                     if (s === v ? z !== 1 : w === 0) {
 *     20 IF Z=1 THEN 90                =>      if (s === v) q = 1;
 *     30 Q=1: GOTO 50                          ...
 *     40 IF W<>0 THEN 90
 */
export function mergeChoice(block: Block): Block[] | undefined {
  const choice = testOf(block);
  if (!choice || !bareTest(block.next[0]) || !bareTest(block.next[1]) || block.next.includes(block))
    return;
  for (const arm of block.next) {
    const plain = other(block, arm);
    for (const shared of plain.next.filter((target) => arm.next.includes(target))) {
      const [way, goal] = [other(arm, shared), other(plain, shared)];
      const hasDetour = way !== goal;
      if (goal === shared || (hasDetour && !isDetour(way, goal, choice, arm))) continue;
      const picksArm = conditionFor(block, arm);
      const condition: Expression = {
        kind: "conditional",
        condition: picksArm,
        then: conditionFor(arm, way),
        otherwise: conditionFor(plain, goal),
      };
      const again = newBlock(
        NONE,
        branch(picksArm, choice.origin, choice.steps),
        [way, goal],
        way.origin,
      );
      const steps = [...choice.steps, ...arm.exit.steps, ...plain.exit.steps];
      block.exit = branch(condition, choice.origin, steps);
      block.next = [hasDetour ? again : goal, shared];
      return [arm, plain];
    }
  }
  return undefined;
}

function isDetour(way: Block, goal: Block, choice: Branch, arm: Block): boolean {
  const isShort = way.exit.kind === "goto" && way.next[0] === goal && way.items.length <= 2;
  // A call in the arm's test could change the answer to the first test.
  const canAskAgain = isHarmless(choice.condition) && !calls(arm);
  return isShort && isPrivate(way) && choice.condition.kind === "compare" && canAskAgain;
}

function calls({ exit }: Block): boolean {
  return somePart((exit as Branch).condition, ({ kind }) => kind === "routineCall");
}
