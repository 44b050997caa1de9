import { bodiesOf, type Statement } from "../tree.ts";
import { returnConditions } from "./boolean-returns.ts";
import { chooseValues } from "./conditional-values.ts";
import { narrowLabels } from "./labels.ts";
import { moveTestsToHeads, takeStartsIntoHeads } from "./loop-heads.ts";

import { chainsToSwitches } from "./switches.ts";

/** Each gives a list of statements that does the same as the list it is given. */
const REWRITES: ((body: Statement[]) => Statement[])[] = [
  narrowLabels,
  moveTestsToHeads,
  takeStartsIntoHeads,
  returnConditions,
  chooseValues,
];

/** Polishes a function's body in place. */
export function tidy(body: Statement[]): void {
  rewriteInward(body, chainsToSwitches);
  rewriteOutward(body);
}

function rewriteInward(body: Statement[], rewrite: (body: Statement[]) => Statement[]): void {
  replace(body, rewrite(body));
  for (const inner of body.flatMap(bodiesOf)) rewriteInward(inner, rewrite);
}

function rewriteOutward(body: Statement[]): void {
  for (const inner of body.flatMap(bodiesOf)) rewriteOutward(inner);
  for (const rewrite of REWRITES) replace(body, rewrite(body));
}

function replace(body: Statement[], statements: Statement[]): void {
  if (statements === body) return;
  body.length = 0;
  for (const statement of statements) body.push(statement);
}
