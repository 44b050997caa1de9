import { isHarmless, isSame, opposite } from "@ungoto/lower/ir";
import { bodiesOf, canFallOut, holds, isEnding, replaceIn, type Statement } from "../tree.ts";
import type { Likeness } from "./alike.ts";

/** In statements. With more after it, a guard clause reads better than an `else`. */
const LONGEST_ELSE = 7;

/**
 * Writes once, after a choice, what all of its arms end with.
 *
 *     if (c) { a(); z(); } else { b(); z(); }    =>    if (c) a(); else b(); z();
 */
export function shareTails(body: Statement[], areAlike: Likeness): void {
  shareLastJump(body);
  replaceIn(body, (statement) => {
    if (statement.kind !== "if" && statement.kind !== "switch") return undefined;
    const all = bodiesOf(statement);
    if (statement.kind === "switch" && all.some((arm) => holds("break", arm))) return undefined;
    const arms = all.filter(canFallOut);
    const tail: Statement[] = [];
    // Each arm of a `switch` keeps a statement, and so does one of an `if`.
    const canGive = (): boolean =>
      statement.kind === "if"
        ? arms.every(({ length }) => length > 0) && arms.some(({ length }) => length > 1)
        : arms.every(({ length }) => length > 1);
    while (
      arms.length > 1 &&
      canGive() &&
      arms.every((arm) => areAlike(arm.at(-1), arms[0].at(-1)))
    ) {
      tail.unshift(arms.map((arm) => arm.pop() as Statement)[arms.length - 1]);
    }
    if (tail.length === 0) return undefined;
    if (statement.kind !== "if" || statement.then.length > 0) return [statement, ...tail];
    const { condition, otherwise } = statement;
    return [
      { ...statement, condition: opposite(condition), then: otherwise, otherwise: [] },
      ...tail,
    ];
  });
}

function isSameJump(first: Statement | undefined, second: Statement): boolean {
  if (first?.kind === "return" && second.kind === "return") {
    const [one, other] = [first.value, second.value];
    return one && other
      ? isSame(one, other) && (isEnding(first) || isHarmless(one))
      : one === other;
  }
  const isLoopJump = first?.kind === "break" || first?.kind === "continue";
  return isLoopJump && first.kind === second.kind && first.label === (second as typeof first).label;
}

/** `if (c) { a(); continue; } b(); continue;` is `if (c) a(); else b(); continue;`. */
function shareLastJump(body: Statement[]): void {
  const jump = body.at(-1);
  if (!jump || jump.kind === "act") return;
  for (let at = body.length - 2, isChain = false; at >= 0; at--) {
    const test = body[at];
    if (test.kind === "act" && !isChain && body.length - at <= LONGEST_ELSE) continue;
    if (test.kind !== "if" || test.otherwise.length > 0 || !isSameJump(test.then.at(-1), jump))
      return;
    const rest = body.slice(at + 1, -1);
    if (rest.length === 0 && test.then.length === 1) return;
    test.then.pop();
    body.splice(at + 1, rest.length);
    if (test.then.length > 0) test.otherwise = rest;
    else Object.assign(test, { condition: opposite(test.condition), then: rest });
    isChain = true;
  }
}
