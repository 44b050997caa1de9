import type { Label, Statement, StatementOf } from "./statement.ts";
import { bodiesOf } from "./walk.ts";

export type Jump = StatementOf<"break" | "continue" | "return">;

/** Whether the jump, standing directly in the statement, leaves or repeats it. */
export function catches(by: Statement, jump: Jump): boolean {
  if (jump.kind === "return") return false;
  if (jump.label) return (by.kind === "loop" || by.kind === "block") && by.label === jump.label;
  return by.kind === "loop" || (by.kind === "switch" && jump.kind === "break");
}

/** `return f()` is how a call of a function that never comes back is written. */
export function isEnding(statement: Statement): boolean {
  const value = statement.kind === "return" && statement.value;
  return !!value && value.kind === "routineCall" && value.routine.result === "void";
}

/** The jumps in `body` that leave it, after those already `found`. */
export function jumpsOut(body: readonly Statement[], found: Jump[] = []): Jump[] {
  for (const statement of body) {
    const { kind } = statement;
    if (kind === "act") continue;
    if (kind === "break" || kind === "continue" || kind === "return") found.push(statement);
    let kept = found.length;
    for (const inner of bodiesOf(statement)) jumpsOut(inner, found);
    for (let at = kept; at < found.length; at++) {
      if (!catches(statement, found[at])) found[kept++] = found[at];
    }
    if (kept < found.length) found.length = kept;
  }
  return found;
}

/** Whether `body` holds a `break` or `continue` for the loop around it, which has this label. */
export function holds(kind: "break" | "continue", body: Statement[], label?: Label): boolean {
  return jumpsOut(body).some((jump) => jump.kind === kind && (!jump.label || jump.label === label));
}

/** Whether control can run off the end of `body`. */
export function canFallOut(body: Statement[]): boolean {
  const last = body.at(-1);
  switch (last?.kind) {
    case undefined:
    case "act":
    case "declare":
    case "block":
    case "try":
      return true;
    case "if":
    case "switch":
      return bodiesOf(last).some(canFallOut);
    case "loop":
      return last.test !== undefined || holds("break", last.body, last.label);
    default:
      return false;
  }
}
