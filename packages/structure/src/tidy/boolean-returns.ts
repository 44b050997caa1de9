import { opposite, type Expression } from "@ungoto/lower/ir";
import type { Statement } from "../tree.ts";

/**
 * Returns a condition instead of testing it.
 *
 *     if (c) return true; return false;    =>    return c;
 */
export function returnConditions(body: Statement[]): Statement[] {
  const test = body.at(-2);
  if (test?.kind !== "if" || test.otherwise.length > 0) return body;
  const [inside, after] = [answerOf(test.then), answerOf(body.slice(-1))];
  if (inside === undefined || after !== !inside) return body;
  const value: Expression = inside ? test.condition : opposite(test.condition);
  return [...body.slice(0, -2), { kind: "return", value, origin: test.origin }];
}

function answerOf([only, ...rest]: Statement[]): boolean | undefined {
  const isAnswer = rest.length === 0 && only?.kind === "return";
  return isAnswer && only.value?.kind === "boolean" ? only.value.value : undefined;
}
