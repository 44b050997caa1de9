import type { StatementOf } from "@ungoto/structure/tree";

type Enclosing = StatementOf<"loop" | "switch" | "block">;

/** The statements round some point that a jump can leave or repeat, each with a pass's own facts. */
export class JumpTargets<Facts> {
  private readonly open: { statement: Enclosing; facts: Facts }[] = [];

  inside<Result>(statement: Enclosing, facts: Facts, visit: () => Result): Result {
    this.open.push({ statement, facts });
    const result = visit();
    this.open.pop();
    return result;
  }

  of({ kind, label }: StatementOf<"break" | "continue">): Facts {
    const target = this.open.findLast(({ statement }) => {
      if (statement.kind === "switch") return kind === "break" && !label;
      return label ? statement.label === label : statement.kind === "loop";
    });
    if (!target) throw new Error(`A ${kind} has nothing round it to jump to.`);
    return target.facts;
  }
}
