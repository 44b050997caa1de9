import type { ParsedLine, Statement } from "@ungoto/syntax/parse/tree";
import type { SourceStatement } from "./ir/source.ts";

/** A statement, and where control can go from it. An index past the last means the end. */
export interface Entry {
  statement: Statement;
  source: SourceStatement;
  following: number;
  nextLine: number;
  /** Where a false IF goes. */
  otherwise: number;
  /** The statement after the next colon, which is where RESUME NEXT goes. */
  afterColon: number;
}

export interface Layout {
  entries: Entry[];
  /** By line number, the statement that a jump comes to. */
  lineStarts: Map<number, number>;
}

/** Numbers the statements. ELSE is not one: to run into it is to go on at the next line. */
export function layOut(lines: ParsedLine[]): Layout {
  const numbered = lines.map(({ statements }) => statements.filter(({ kind }) => kind !== "else"));
  let index = numbered.reduce((count, statements) => count + statements.length, 0);
  const entries = new Array<Entry>(index);
  const lineStarts = new Map<number, number>();
  let nextLine = index;
  for (const { line, statements } of lines.toReversed()) {
    let following = nextLine;
    let afterColon = nextLine;
    const afterElse: number[] = [];
    for (const statement of statements.toReversed()) {
      if (statement.kind === "else") {
        afterElse.push(following);
        following = afterColon = nextLine;
        continue;
      }
      const { start, end, keyword, jumps } = statement;
      const source: SourceStatement = { index: --index, line, start, end, keyword, jumps };
      if (statement.kind === "remark") source.remark = statement.text;
      const otherwise = (keyword === "IF" ? afterElse.pop() : undefined) ?? nextLine;
      entries[index] = { statement, source, following, nextLine, otherwise, afterColon };
      following = index;
      if (!statement.isClause) afterColon = index;
    }
    lineStarts.set(line.number, following);
    nextLine = following;
  }
  return { entries, lineStarts };
}
