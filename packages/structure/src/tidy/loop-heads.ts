import {
  expressionsOf,
  isHarmless,
  opposite,
  variableOf,
  variablesIn,
  writtenBy,
  type Variable,
} from "@ungoto/lower/ir";
import {
  canFallOut,
  holds,
  jumpsOut,
  replaceIn,
  type Statement,
  type StatementOf,
} from "../tree.ts";

type Loop = StatementOf<"loop">;

/**
 * Moves a loop's first or last test into its head.
 *
 *     while (true) { if (c) break; a(); }    =>    while (!c) { a(); }
 *     while (true) { a(); if (c) break; }    =>    do { a(); } while (!c);
 */
export function moveTestsToHeads(body: Statement[]): void {
  replaceIn(body, (loop) =>
    loop.kind === "loop" && !loop.test ? (testFirst(loop) ?? testLast(loop)) : undefined,
  );
}

function isPlain(kind: "break" | "continue", body: Statement[]): boolean {
  const only = body[0];
  return body.length === 1 && only.kind === kind && !only.label;
}

/** What follows the loop once the way out `exit` is its test; nothing if it cannot be. */
function aftermath(loop: Loop, exit: Statement[], rest: Statement[]): Statement[] | undefined {
  if (isPlain("break", exit)) return [];
  if (canFallOut(exit) || holds("break", rest, loop.label)) return undefined;
  const moved = isPlain("break", exit.slice(-1)) ? exit.slice(0, -1) : exit;
  const isFree = jumpsOut(moved).every((jump) => jump.kind === "return");
  return isFree ? moved : undefined;
}

function testFirst(loop: Loop): Statement[] | undefined {
  const [first, ...rest] = loop.body;
  if (first?.kind !== "if" || first.otherwise.length > 0) return undefined;
  const after = aftermath(loop, first.then, rest);
  if (after) return [{ ...loop, test: opposite(first.condition), body: rest }, ...after];
  // if (c) { a(); continue; } break;
  const passes = isPlain("continue", first.then.slice(-1)) && first.then.slice(0, -1);
  const later = passes && aftermath(loop, rest, passes);
  return later ? [{ ...loop, test: first.condition, body: passes }, ...later] : undefined;
}

function testLast(loop: Loop): Statement[] | undefined {
  const last = loop.body.at(-1);
  const rest = loop.body.slice(0, -1);
  if (last?.kind !== "if" || last.otherwise.length > 0) return undefined;
  const after = aftermath(loop, last.then, rest);
  if (!after || holds("continue", rest, loop.label)) return undefined;
  return [
    { ...loop, test: opposite(last.condition), testsLast: last.origin, body: rest },
    ...after,
  ];
}

/**
 * Moves the assignment that starts a counter into its loop's head.
 *
 *     i = 1; iLimit = f(n); for (; ...; i++)    =>    iLimit = f(n); for (i = 1; ...; i++)
 */
export function takeStartsIntoHeads(body: Statement[]): void {
  if (!body.some(({ kind }) => kind === "loop" || kind === "block")) return;
  for (const statement of body.splice(0)) {
    let first = statement;
    while (first.kind === "block") [first] = first.body;
    if (first.kind === "loop" && first.update && !first.init) {
      takeStart(first, variableOf(first.update.action.target), body);
    }
    body.push(statement);
  }
}

function takeStart(loop: Loop, counter: Variable, before: Statement[]): void {
  const touched = new Set<Variable>();
  for (let at = before.length - 1; at >= 0; at--) {
    const statement = before[at];
    if (statement.kind !== "act" || statement.origin !== loop.origin) return;
    const { action, origin } = statement;
    if (action.kind !== "assign") return;
    if (variableOf(action.target) === counter) {
      const isLast = at === before.length - 1;
      const canWait = isHarmless(action.value) && !touched.has(counter);
      if (!isLast && !canWait) return;
      loop.init = { action, origin };
      before.splice(at, 1);
      return;
    }
    if (writtenBy(action).some(({ role }) => role !== "bound")) return;
    for (const expression of expressionsOf(action)) variablesIn(expression, touched);
  }
}
