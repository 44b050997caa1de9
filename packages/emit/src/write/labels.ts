import {
  forEachStatement,
  type Label,
  type Statement,
  type StatementOf,
} from "@ungoto/structure/tree";

/** The labels of one function, named from the lines that they lead to. */
export class Labels {
  private readonly names = new Map<Label, string>();
  private readonly counts = new Map<string, number>();

  constructor(body: Statement[]) {
    const labelled: StatementOf<"loop" | "block">[] = [];
    const used = new Set<Label | undefined>();
    forEachStatement(body, (statement) => {
      if (statement.kind === "loop" || statement.kind === "block") labelled.push(statement);
      else if (statement.kind === "break" || statement.kind === "continue")
        used.add(statement.label);
    });
    for (const { kind, label } of labelled) {
      if (!label || !used.has(label)) continue;
      const prefix = kind === "loop" ? "loop" : "to";
      this.names.set(label, this.fresh(`${prefix}${label.target.line.number}`));
    }
  }

  /** Nothing if no jump names the label. */
  nameOf(label: Label | undefined): string | undefined {
    return label && this.names.get(label);
  }

  /** What stands before the statement that has the label. */
  prefixFor(label: Label | undefined): string {
    return label && this.names.has(label) ? `${this.names.get(label)}: ` : "";
  }

  fresh(wanted: string): string {
    const count = (this.counts.get(wanted) ?? 0) + 1;
    this.counts.set(wanted, count);
    return count === 1 ? wanted : `${wanted}_${count}`;
  }
}
