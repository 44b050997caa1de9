import { bodiesOf, type Label, type Statement, type StatementOf } from "../tree.ts";

export type Jump = StatementOf<"break" | "continue" | "return">;

/** The jumps in `body` that leave it. */
export function jumpsOut(body: Statement[]): Jump[] {
  return body.flatMap((statement): Jump[] => {
    const { kind } = statement;
    if (kind === "break" || kind === "continue" || kind === "return") return [statement];
    return bodiesOf(statement)
      .flatMap(jumpsOut)
      .filter((jump) => !isCaught(jump, statement));
  });
}

function isCaught(jump: Jump, by: Statement): boolean {
  if (jump.kind === "return") return false;
  if (jump.label) return (by.kind === "loop" || by.kind === "block") && by.label === jump.label;
  return by.kind === "loop" || (by.kind === "switch" && jump.kind === "break");
}

/** Whether `body` holds a `break` or `continue` for the loop around it, which has this label. */
export function holds(kind: "break" | "continue", body: Statement[], label?: Label): boolean {
  return jumpsOut(body).some((jump) => jump.kind === kind && (!jump.label || jump.label === label));
}

export function isPlain(kind: "break" | "continue", body: Statement[]): boolean {
  const [only] = body;
  return body.length === 1 && only.kind === kind && !only.label;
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
