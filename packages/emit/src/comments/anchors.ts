import type { Definition, Expression, Routine } from "@ungoto/flow/expression";
import type { DataLine } from "@ungoto/flow/program";
import type { SourceStatement } from "@ungoto/flow/source";
import type { Statement } from "@ungoto/structure/tree";
import type { Draft } from "../prepare/draft.ts";
import { evaluatedIn, headOf, partsOf, statementsIn } from "../tree/walk.ts";

/** Something written that a comment can stand beside. */
export type Holder = Statement | Routine | Definition | DataLine;

export interface Anchor {
  holder: Holder;
  /** `closing` is the end of a loop's body, where its NEXT stood. */
  side: "before" | "after" | "closing";
}

/** Whether it only declares, or hands over to a function, and so holds none of its origin's code. */
function isScaffolding(statement: Statement): boolean {
  if (statement.kind === "declare" || statement.kind === "block") return true;
  const isHandOver = (part: Expression): boolean =>
    part.kind === "routineCall" && part.routine.origin === statement.origin;
  if (partsOf(evaluatedIn(statement)).some(isHandOver)) return true;
  if (statement.kind !== "act" || statement.action.kind !== "assign") return false;
  const { target } = statement.action;
  return !!statement.declares && target.kind === "variable" && target.variable.role === "control";
}

/** The BASIC statements whose code is in the statement itself, and on which side of it. */
export function originsOf(statement: Statement): [SourceStatement, Anchor["side"]][] {
  if (isScaffolding(statement)) return [];
  const head = headOf(statement);
  const tests = partsOf(head ? [head] : []).flatMap(({ span }) => span?.statement ?? []);
  const isLoop = statement.kind === "loop";
  const opening = [statement.origin, isLoop && statement.init?.origin];
  const closing = isLoop ? [statement.update?.origin, statement.testsLast] : [];
  (isLoop && statement.testsLast ? closing : opening).push(...new Set(tests));
  return [
    ...opening.flatMap((origin) => (origin ? [[origin, "before"] as const] : [])),
    ...closing.flatMap((origin) => (origin ? [[origin, "closing"] as const] : [])),
  ].map(([origin, side]) => [origin, side]);
}

/** Where the code of each BASIC statement is first written, by the statement's index. */
export function findAnchors({ program, functions, fixed }: Draft): (Anchor | undefined)[] {
  const anchors = new Array<Anchor | undefined>(program.statements.length).fill(undefined);
  for (const holder of [...program.data, ...fixed.values()]) {
    anchors[holder.origin.index] ??= { holder, side: "before" };
  }
  for (const holder of functions.flatMap(({ body }) => statementsIn(body))) {
    for (const [{ index }, side] of originsOf(holder)) anchors[index] ??= { holder, side };
  }
  return anchors;
}
