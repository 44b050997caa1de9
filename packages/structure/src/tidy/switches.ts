import { constantOf, isHarmless, isSame, type Expression } from "@ungoto/lower/ir";
import type { Arm, Statement } from "../tree.ts";
import { canFallOut, holds } from "./jumps.ts";

const FEWEST_ARMS = 4;

interface Chain {
  value?: Expression;
  arms: Arm[];
  otherwise: Statement[];
}

/**
 * Writes a chain of tests on one value as a `switch`.
 *
 *     if (x === 1) a(); else if (x === 2 || x === 3) b(); else ...    =>    switch (x) { ... }
 */
export function chainsToSwitches(body: Statement[]): Statement[] {
  const result: Statement[] = [];
  for (let at = 0; at < body.length; at++) {
    const chain: Chain = { arms: [], otherwise: [] };
    let last = at;
    // Tests whose arms all jump away chain as well as `else if` does.
    while (follow(body[last], chain) && chain.otherwise.length === 0) {
      const isClosed = chain.arms.every((arm) => !canFallOut(arm.body));
      if (!isClosed || !armOf(body[last + 1], chain)) break;
      last++;
    }
    const { value, arms, otherwise } = chain;
    const captures = [...arms.map((arm) => arm.body), otherwise].some((arm) => holds("break", arm));
    if (!value || arms.length < FEWEST_ARMS || captures) {
      result.push(body[at]);
      continue;
    }
    result.push({ kind: "switch", value, arms, otherwise, origin: body[at].origin });
    at = last;
  }
  return result;
}

/** Adds the arms of an `if` and its `else if`s to the chain; returns whether there were any. */
function follow(first: Statement, chain: Chain): boolean {
  const count = chain.arms.length;
  for (let rest = [first]; rest.length === 1;) {
    const [test] = rest;
    const arm = armOf(test, chain);
    if (!arm || test.kind !== "if") break;
    chain.value = arm.value;
    chain.arms.push({ values: arm.literals, body: test.then });
    rest = chain.otherwise = test.otherwise;
  }
  return chain.arms.length > count;
}

interface Equalities {
  value: Expression;
  literals: Expression[];
}

function armOf(test: Statement | undefined, { value, arms }: Chain): Equalities | undefined {
  const found = test?.kind === "if" ? equalities(test.condition) : undefined;
  if (!found || (value && !isSame(value, found.value))) return undefined;
  const literals = [...arms.flatMap(({ values }) => values), ...found.literals];
  const distinct = new Set(
    literals.map((each) => (each.kind === "string" ? each.value : constantOf(each))),
  );
  return distinct.size === literals.length ? found : undefined;
}

function equalities(condition: Expression): Equalities | undefined {
  if (condition.kind === "logical" && condition.operator === "or") {
    const [left, right] = [equalities(condition.left), equalities(condition.right)];
    if (!left || !right || !isSame(left.value, right.value)) return undefined;
    return { value: left.value, literals: [...left.literals, ...right.literals] };
  }
  if (condition.kind !== "compare" || condition.operator !== "=") return undefined;
  const { left, right } = condition;
  const isLiteral = right.kind === "string" || constantOf(right) !== undefined;
  return isLiteral && isHarmless(left) ? { value: left, literals: [right] } : undefined;
}
