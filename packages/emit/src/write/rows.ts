import type { Statement } from "@ungoto/structure/tree";
import type { Side } from "../draft.ts";
import { lineComment } from "../comments/comment-text.ts";
import { WIDTH } from "../format/format-code.ts";
import { unmarked } from "../format/marks.ts";
import { markOrigin, type Writer } from "./writer.ts";

/** Past this depth rows are indented no further, lest the text grow with the depth squared. */
const DEEPEST_INDENT = 40;

/** The rows of a function's body, as they are written. */
export class Rows {
  readonly rows: string[] = [];
  protected readonly writer: Writer;
  protected depth = 0;

  constructor(writer: Writer) {
    this.writer = writer;
  }

  /** The columns left after the indent. */
  protected get room(): number {
    return WIDTH - 2 * this.depth;
  }

  protected add(rows: string[]): void {
    const indent = "  ".repeat(Math.min(this.depth, DEEPEST_INDENT));
    for (const row of rows) this.rows.push(indent + row);
  }

  protected addCode({ origin }: Statement, code: string): void {
    this.add([markOrigin(this.writer, origin, code)]);
  }

  protected writeComments(side: Side, statement: Statement): void {
    const rows = this.writer.comments[side].get(statement);
    if (!rows) return;
    if (side === "before" && /[;}]$/.test(unmarked(this.rows.at(-1) ?? ""))) this.rows.push("");
    this.add(rows.map(lineComment));
  }
}
