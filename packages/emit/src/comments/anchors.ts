import { operandsOf, somePart, type Expression, type SourceStatement } from "@ungoto/lower/ir";
import { evaluatedIn, forEachStatement, headOf, type Statement } from "@ungoto/structure/tree";
import type { Draft, Holder, Side } from "../draft.ts";
import { assignedBy } from "../tree/walk.ts";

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
      ? assignedBy(statement.action).some(({ role }) => role === "control")
      : statement.kind === "break" || statement.kind === "continue" || statement.kind === "return";
  return steers && !LEAVES.has(origin.keyword);
}

/** Where the code of the BASIC statements is written. */
export class Origins {
  /** By a BASIC statement's index, the first place. */
  readonly anchors: (Anchor | undefined)[];
  /** For each function, the indexes of the BASIC statements that it has code of, some repeated. */
  readonly ofFunctions: number[][] = [];
  private own: number[] = [];

  constructor({ program, functions, fixed }: Draft) {
    this.anchors = new Array<Anchor | undefined>(program.statements.length).fill(undefined);
    for (const holder of [...program.data, ...fixed.values()]) {
      this.anchors[holder.origin.index] ??= { holder, side: "before" };
    }
    for (const { routine, body } of functions) {
      this.ofFunctions.push((this.own = [routine.origin.index]));
      forEachStatement(body, (statement) => this.trace(statement));
    }
  }

  private trace(statement: Statement): void {
    if (!isScaffolding(statement)) this.add(statement.origin, statement, "before");
    if (statement.kind !== "loop") {
      const action = statement.kind === "act" ? statement.action : undefined;
      return this.addSpelled(
        action?.kind === "assign" ? action.value : headOf(statement),
        statement,
        "before",
      );
    }
    const { init, test, testsLast, update } = statement;
    this.add(init?.origin, statement, "before");
    this.addSpelled(test, statement, testsLast ? "closing" : "before");
    this.add(update?.origin, statement, "closing");
    this.add(testsLast, statement, "closing");
  }

  private addSpelled(part: Expression | undefined, holder: Statement, side: Side): void {
    if (!part) return;
    this.add(part.span?.statement, holder, side);
    for (const operand of operandsOf(part)) this.addSpelled(operand, holder, side);
  }

  private add(origin: SourceStatement | undefined, holder: Statement, side: Side): void {
    if (!origin) return;
    const { index } = origin;
    this.anchors[index] ??= { holder, side };
    // An endless loop has no code of its own: its origin may lie in a function that it calls.
    const isEndless = holder.kind === "loop" && !holder.test && !holder.init;
    if (!isEndless && this.own[this.own.length - 1] !== index) this.own.push(index);
  }
}
