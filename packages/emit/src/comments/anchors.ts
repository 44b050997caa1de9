import { replacedBy } from "@ungoto/flow";
import { partsOf, somePart, type Expression, type SourceStatement } from "@ungoto/lower/ir";
import { evaluatedIn, forEachStatement, headOf, type Statement } from "@ungoto/structure/tree";
import type { Draft, Holder, Side } from "../draft.ts";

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
  if (evaluatedIn(statement).some((one) => somePart(one, isHandOver))) return true;
  const steers =
    statement.kind === "act"
      ? replacedBy(statement.action).some(({ role }) => role === "control")
      : statement.kind === "break" || statement.kind === "continue" || statement.kind === "return";
  return steers && !LEAVES.has(origin.keyword);
}

/** Where the code of the BASIC statements is written. */
interface Origins {
  /** By a BASIC statement's index, the first place. */
  anchors: (Anchor | undefined)[];
  /** For each function, the indexes of the BASIC statements that it has code of, some repeated. */
  ofFunctions: number[][];
}

export function traceOrigins({ program, functions, fixed }: Draft): Origins {
  const anchors = new Array<Anchor | undefined>(program.statements.length).fill(undefined);
  let own: number[] = [];

  function add(origin: SourceStatement | undefined, holder: Statement, side: Side): void {
    if (!origin) return;
    anchors[origin.index] ??= { holder, side };
    // An endless loop has no code of its own: its origin may lie in a function that it calls.
    const isEndless = holder.kind === "loop" && !holder.test && !holder.init;
    if (!isEndless && own[own.length - 1] !== origin.index) own.push(origin.index);
  }

  function trace(statement: Statement): void {
    const loop = statement.kind === "loop" ? statement : undefined;
    const action = statement.kind === "act" ? statement.action : undefined;
    const head = headOf(statement);
    if (!isScaffolding(statement)) add(statement.origin, statement, "before");
    add(loop?.init?.origin, statement, "before");
    const side = loop?.testsLast ? "closing" : "before";
    // A value that is chosen with `?:` has parts from several statements.
    const values =
      action?.kind === "assign" ? [action.value] : action?.kind === "print" ? action.items : [];
    for (const { span } of partsOf(head ? [head] : values)) add(span?.statement, statement, side);
    add(loop?.update?.origin, statement, "closing");
    add(loop?.testsLast, statement, "closing");
  }

  for (const holder of [...program.data, ...fixed.values()]) {
    anchors[holder.origin.index] ??= { holder, side: "before" };
  }
  const ofFunctions = functions.map(({ routine, body }) => {
    own = [routine.origin.index];
    forEachStatement(body, trace);
    return own;
  });
  return { anchors, ofFunctions };
}
