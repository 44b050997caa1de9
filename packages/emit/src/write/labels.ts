import type { Label, Statement } from "@ungoto/structure/tree";
import { statementsIn } from "../tree/walk.ts";

/** The labels of one function, named from the lines that they lead to. */
export class Labels {
  private readonly names = new Map<Label, string>();
  private readonly counts = new Map<string, number>();

  constructor(body: Statement[]) {
    const statements = statementsIn(body);
    const used = new Set(
      statements.map((jump) => (jump.kind === "break" || jump.kind === "continue") && jump.label),
    );
    for (const statement of statements) {
      if (statement.kind !== "loop" && statement.kind !== "block") continue;
      const { kind, label } = statement;
      if (!label || !used.has(label)) continue;
      const prefix = kind === "loop" ? "loop" : "to";
      this.names.set(label, this.fresh(`${prefix}${label.target.line.number}`));
    }
  }

  /** Nothing if no jump names the label. */
  nameOf(label: Label | undefined): string | undefined {
    return label && this.names.get(label);
  }

  fresh(wanted: string): string {
    const count = (this.counts.get(wanted) ?? 0) + 1;
    this.counts.set(wanted, count);
    return count === 1 ? wanted : `${wanted}_${count}`;
  }
}
