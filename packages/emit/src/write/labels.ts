import { forEachStatement, type Label, type Statement } from "@ungoto/structure/tree";

/** The labels that the jumps of one function still use. */
export class Labels {
  private readonly names = new Map<Label | undefined, string>();
  private readonly counts = new Map<string, number>();

  constructor(body: Statement[], names: Map<Label, string>) {
    forEachStatement(body, (statement) => {
      const label =
        (statement.kind === "break" || statement.kind === "continue") && statement.label;
      if (label) this.names.set(label, names.get(label) as string);
    });
    for (const name of this.names.values()) this.counts.set(name, 1);
  }

  /** Nothing if no jump names the label. */
  nameOf(label: Label | undefined): string | undefined {
    return this.names.get(label);
  }

  /** What stands before the statement that has the label. */
  prefixFor(label: Label | undefined): string {
    return this.names.has(label) ? `${this.names.get(label)}: ` : "";
  }

  fresh(wanted: string): string {
    const count = (this.counts.get(wanted) ?? 0) + 1;
    this.counts.set(wanted, count);
    return count === 1 ? wanted : `${wanted}_${count}`;
  }
}
