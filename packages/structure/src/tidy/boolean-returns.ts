import { opposite, type Expression } from "@ungoto/lower/ir";
import type { Statement } from "../tree.ts";

/**
 * Returns a condition instead of testing it.
 *
 *     if (c) return true; return false;    =>    return c;
 */
export function returnConditions(body: Statement[]): void {
  const test = body.at(-2);
  if (test?.kind !== "if" || test.otherwise.length > 0) return;
  const [inside, after] = [answerOf(test.then), answerOf(body.slice(-1))];
  if (inside === undefined || after !== !inside) return;
  const value: Expression = inside ? test.condition : opposite(test.condition);
  body.splice(-2, 2, { kind: "return", value, origin: test.origin });
}

function answerOf(body: Statement[]): boolean | undefined {
  const only = body[0];
  const isAnswer = body.length === 1 && only.kind === "return";
  return isAnswer && only.value?.kind === "boolean" ? only.value.value : undefined;
}
