import { partsOf, type Routine } from "@ungoto/lower/ir";
import {
  bodiesOf,
  evaluatedIn,
  someStatement,
  statementsIn,
  type Statement,
  type StructuredProgram,
} from "@ungoto/structure/tree";

/** Further in than this, a passage is easier to read on its own. */
const DEEPEST = 3;

/**
 * Puts back the passages that have one caller and one way out, so that the pseudocode runs in the
 * listing's order.
 */
export function inlinePassages(structured: StructuredProgram): void {
  if (structured.functions.every(({ routine }) => routine.kind !== "passage")) return;
  const calls = new Map<Routine, number>();
  const statements = structured.functions.flatMap(({ body }) => statementsIn(body));
  for (const part of partsOf(statements.flatMap(evaluatedIn))) {
    if (part.kind === "routineCall") calls.set(part.routine, (calls.get(part.routine) ?? 0) + 1);
  }
  const movable = structured.functions.filter(
    ({ routine, body }) =>
      routine.kind === "passage" &&
      routine.parameters.length === 0 &&
      calls.get(routine) === 1 &&
      !someStatement(body, ({ kind }) => kind === "return"),
  );
  const bodies = new Map(movable.map(({ routine, body }) => [routine, body]));
  const moved = new Set<Routine>();
  const lists = structured.functions
    .filter(({ routine }) => !bodies.has(routine))
    .map(({ body }): [Statement[], number] => [body, 0]);
  for (const [list, depth] of lists) {
    const pending = list.splice(0).reverse();
    for (let statement = pending.pop(); statement; statement = pending.pop()) {
      const routine = calledBy(statement);
      const body = routine && bodies.get(routine);
      if (body && depth <= DEEPEST) {
        moved.add(routine);
        for (const inner of body.toReversed()) pending.push(inner);
        continue;
      }
      list.push(statement);
      if (body) lists.push([body, 0]);
      for (const inner of bodiesOf(statement)) lists.push([inner, depth + 1]);
    }
  }
  structured.functions = structured.functions.filter(({ routine }) => !moved.has(routine));
}

function calledBy(statement: Statement): Routine | undefined {
  if (statement.kind !== "act" || statement.action.kind !== "evaluate") return undefined;
  const { expression } = statement.action;
  return expression.kind === "routineCall" ? expression.routine : undefined;
}
