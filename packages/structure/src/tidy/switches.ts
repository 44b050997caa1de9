import { constantOf, isHarmless, isSame, type Expression } from "@ungoto/lower/ir";
import {
  canFallOut,
  holds,
  rewriteInward,
  type Arm,
  type Statement,
  type StructuredProgram,
} from "../tree.ts";

const FEWEST_ARMS = 4;

interface Chain {
  value?: Expression;
  arms: Arm[];
  otherwise: Statement[];
  /** The values that its arms test for. */
  taken: Set<string | number | undefined>;
}

/**
 * Writes a chain of tests on one value as a `switch`.
 *
 *     if (x === 1) a(); else if (x === 2 || x === 3) b(); else ...    =>    switch (x) { ... }
 */
export function chainsToSwitches({ functions }: StructuredProgram): void {
  for (const { body } of functions) rewriteInward(body, joinChains);
}

function joinChains(body: Statement[]): void {
  let kept = 0;
  for (let at = 0; at < body.length; at++) {
    const first = (body[kept++] = body[at]);
    if (first.kind !== "if" || !equalities(first.condition)) continue;
    const chain: Chain = { arms: [], otherwise: [], taken: new Set() };
    let last = at;
    // Tests whose arms all jump away chain as well as `else if` does.
    for (let closed = 0; follow(body[last], chain) && chain.otherwise.length === 0; last++) {
      while (closed < chain.arms.length && !canFallOut(chain.arms[closed].body)) closed++;
      if (closed < chain.arms.length || !armOf(body[last + 1], chain)) break;
    }
    const { value, arms, otherwise } = chain;
    if (!value || arms.length < FEWEST_ARMS) continue;
    if (holds("break", otherwise) || arms.some((arm) => holds("break", arm.body))) continue;
    body[kept - 1] = { kind: "switch", value, arms, otherwise, origin: first.origin };
    at = last;
  }
  body.length = kept;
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
    for (const literal of arm.literals) chain.taken.add(keyOf(literal));
    rest = chain.otherwise = test.otherwise;
  }
  return chain.arms.length > count;
}

interface Equalities {
  value: Expression;
  literals: Expression[];
}

function armOf(test: Statement | undefined, { value, taken }: Chain): Equalities | undefined {
  const found = test?.kind === "if" ? equalities(test.condition) : undefined;
  if (!found || (value && !isSame(value, found.value))) return undefined;
  const keys = found.literals.map(keyOf);
  return keys.every((key, at) => !taken.has(key) && keys.indexOf(key) === at) ? found : undefined;
}

function keyOf(literal: Expression): string | number | undefined {
  return literal.kind === "string" ? literal.value : constantOf(literal);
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
