import type { Span } from "@ungoto/lower/ir";
import type { Code, Part } from "./code.ts";
import { layOut } from "./document.ts";

/** A statement or the head of one; or as a string, a row of comment or a blank row. */
export interface Row {
  depth: number;
  content: Part;
  /** A comment that ends a statement's row. */
  aside?: string;
}

/** Where the code that came from a span starts, or goes on. Rows count from the passage's first. */
export interface Mark {
  row: number;
  column: number;
  span: Span;
  isDefinition: boolean;
}

const WORD_STARTS = new Set(`abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789$_"'`);

/** The blank rows that go: those at the end of a block, and in one that has only comments. */
function findIdleBlanks(rows: Row[]): Set<number> {
  const idle = new Set<number>();
  let afterCode = 0;
  let code = "";
  rows.forEach(({ content }, at) => {
    if (typeof content === "string") return;
    if (afterCode < at && content.text.startsWith("}")) {
      const from = code.endsWith("{") ? afterCode : at - 1;
      for (let row = from; row < at; row++) if (rows[row].content === "") idle.add(row);
    }
    code = content.text;
    afterCode = at + 1;
  });
  return idle;
}

/** Rows of the module, laid out. */
export class Passage {
  readonly text: string;
  readonly marks: Mark[] = [];
  rowCount = 0;
  /** The statement in hand, how far its words have been found, and its row that holds that offset. */
  private statement = "";
  private offset = 0;
  private rowStart = 0;
  private rowEnd = 0;
  private marked: Code | undefined = undefined;

  constructor(rows: Row[]) {
    const texts: string[] = [];
    const idle = findIdleBlanks(rows);
    rows.forEach(({ depth, content, aside }, at) => {
      if (idle.has(at)) return;
      const margin = "  ".repeat(depth);
      if (typeof content === "string") texts.push(content && margin + content);
      else texts.push(this.print(content, margin) + (aside ? ` // ${aside}` : ""));
      this.rowCount++;
    });
    this.text = texts.join("\n");
  }

  private print(code: Code, margin: string): string {
    this.statement = layOut(code, margin);
    this.offset = 0;
    this.startRow(0);
    this.markWords(code, undefined, false);
    this.moveTo(this.statement.length);
    return this.statement;
  }

  private startRow(start: number): void {
    this.rowStart = start;
    this.rowEnd = this.statement.indexOf("\n", start);
    this.marked = undefined;
  }

  private moveTo(offset: number): void {
    for (; this.rowEnd >= 0 && offset > this.rowEnd; this.rowCount++)
      this.startRow(this.rowEnd + 1);
  }

  private markWords(code: Code, outer: Code | undefined, inDefinition: boolean): void {
    const owner = code.span ? code : outer;
    const isDefinition = inDefinition || code.isDefinition;
    if (code.parts.length === 0) this.markWord(code.text, owner, isDefinition);
    for (const part of code.parts) {
      if (typeof part === "string") this.markWord(part, owner, isDefinition);
      else this.markWords(part, owner, isDefinition);
    }
  }

  /** Layout adds and drops only blanks and punctuation, so each word is the next that is spelled so. */
  private markWord(text: string, owner: Code | undefined, isDefinition: boolean): void {
    if (!WORD_STARTS.has(text[0])) return;
    const start = this.statement.indexOf(text, this.offset);
    this.offset = start + text.length;
    this.moveTo(start);
    if (!owner?.span || owner === this.marked) return;
    this.marked = owner;
    const column = start - this.rowStart;
    this.marks.push({ row: this.rowCount, column, span: owner.span, isDefinition });
  }
}
