import type { Expression, SourceStatement } from "@ungoto/lower/ir";
import type { Statement } from "@ungoto/structure/tree";
import type { Draft, Holder, Side } from "../draft.ts";
import { assignedBy, evaluatedIn, headOf, partsOf, statementsIn } from "../tree/walk.ts";

export interface Anchor {
  holder: Holder;
  side: Side;
}

/** The BASIC statements after which control does not go straight on. */
export const LEAVES = new Set(["GOTO", "RETURN", "END", "STOP", "RUN"]);

/** Whether it only declares, steers or hands over to a function: its origin is then a jump's target. */
function isScaffolding(statement: Statement): boolean {
  const { origin } = statement;
  if (statement.kind === "declare" || statement.kind === "block") return true;
  const isHandOver = (part: Expression): boolean =>
    part.kind === "routineCall" && part.routine.origin === origin;
  if (partsOf(evaluatedIn(statement)).some(isHandOver)) return true;
  const steers =
    statement.kind === "act"
      ? assignedBy(statement.action).some(({ role }) => role === "control")
      : ["break", "continue", "return"].includes(statement.kind);
  return steers && !LEAVES.has(origin.keyword);
}

/** The BASIC statements whose code is in the statement itself, and on which side of it. */
export function originsOf(statement: Statement): [SourceStatement, Side][] {
  const isLoop = statement.kind === "loop";
  const head =
    statement.kind === "act" && statement.action.kind === "assign"
      ? statement.action.value
      : headOf(statement);
  const spelled = partsOf(head ? [head] : []).map(({ span }) => span?.statement);
  const opening = [
    isScaffolding(statement) ? undefined : statement.origin,
    isLoop ? statement.init?.origin : undefined,
  ];
  const closing = isLoop ? [statement.update?.origin, statement.testsLast] : [];
  const on = (side: Side, origins: (SourceStatement | undefined)[]): [SourceStatement, Side][] =>
    [...new Set(origins)].filter((origin) => origin !== undefined).map((origin) => [origin, side]);
  return isLoop && statement.testsLast
    ? [...on("before", opening), ...on("closing", [...closing, ...spelled])]
    : [...on("before", [...opening, ...spelled]), ...on("closing", closing)];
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
