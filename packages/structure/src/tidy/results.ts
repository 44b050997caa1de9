import type { Variable } from "@ungoto/lower/ir";
import {
  bodiesOf,
  catches,
  jumpsOut,
  replaceIn,
  rewriteInward,
  rewriteOutward,
  type Statement,
  type StatementOf,
  type StructuredProgram,
} from "../tree.ts";
import { chooseValues } from "./conditional-values.ts";

/**
 * Returns a result where it is found.
 *
 *     c = c + 1; return c;                       =>    return c + 1;
 *     while (true) { if (a) break; } return x;   =>    while (true) { if (a) return x; }
 */
export function returnEarly({ functions }: StructuredProgram): void {
  for (const { routine, body, locals = [] } of functions) {
    if (routine.kind === "main") continue;
    const own = new Set([...locals, ...routine.parameters]);
    rewriteInward(body, (list) => {
      while (moveReturn(list, own));
    });
    if (routine.result !== "void") rewriteOutward(body, chooseValues);
  }
}

function storesLast(list: Statement[], variable: Variable): boolean {
  const last = list.at(-1);
  if (last?.kind === "if" || last?.kind === "switch") {
    const arms = bodiesOf(last);
    return jumpsOut([last]).length === 0 && arms.every((arm) => storesLast(arm, variable));
  }
  const action = last?.kind === "act" ? last.action : undefined;
  return (
    action?.kind === "assign" &&
    action.target.kind === "variable" &&
    action.target.variable === variable
  );
}

function moveReturn(list: Statement[], own: Set<Variable>): boolean {
  const [before, last] = [list.at(-2), list.at(-1)];
  if (!before || last?.kind !== "return" || !last.value) return false;
  const { value } = last;
  const isPlain = value.kind === "variable" || value.kind === "object" || "value" in value;
  if (before.kind === "loop" && isPlain) return leaveByReturn(before, last) && !!list.pop();
  if (value.kind !== "variable" || !own.has(value.variable)) return false;
  if (!storesLast([before], value.variable)) return false;
  if (before.kind === "act" && before.action.kind === "assign") {
    const found = before.action.value;
    // An error in a repeat names the line of its call, which must then stay on the stack.
    if (found.kind === "routineCall" && found.routine.purpose === "repeat") return false;
    list.splice(-2, 2, { kind: "return", value: found, origin: before.origin });
    return true;
  }
  for (const arm of bodiesOf(before)) arm.push({ ...last });
  list.pop();
  if (before.kind === "if") list.push(...before.otherwise.splice(0));
  return true;
}

function leaveByReturn(loop: StatementOf<"loop">, result: Statement): boolean {
  const breaks = new Set<Statement>(
    jumpsOut(loop.body).filter((jump) => jump.kind === "break" && catches(loop, jump)),
  );
  if (loop.test || breaks.size === 0) return false;
  rewriteInward(loop.body, (list) =>
    replaceIn(list, (one) => (breaks.has(one) ? [{ ...result, origin: one.origin }] : undefined)),
  );
  return true;
}
