import type { ListingLine } from "@ungoto/syntax";
import type { LineNumber, Located } from "@ungoto/syntax/parse";

/** One statement of the listing. IF and what follows its THEN are separate statements. */
export interface SourceStatement extends Located {
  /** Its place in `Program.statements`. */
  index: number;
  line: ListingLine;
  /** In capitals: `PRINT`, `IF`, `REM`; `LET` and `GOTO` also where they are only implied. */
  keyword: string;
  /** For REM, its text. Remarks take no part in the flow; the emitter places them. */
  remark?: string;
  /** The name of the procedure that it heads, or of the label that stands before it. */
  name?: string;
  /** It heads a procedure: a call of it is no GOSUB. */
  isHeading?: boolean;
  /** It only declares, or marks out a block, as END IF does; it is no fault if it never runs. */
  isFraming?: boolean;
  /** What ERL gives for an error here, if that is not its line's number. */
  errorLine?: number;
  /** The line numbers that it names. */
  jumps: LineReference[];
}

export type LineReference = LineNumber;

/** Where an expression was written; offsets are in `statement.line.text`. */
export interface Span extends Located {
  statement: SourceStatement;
}

export function textOf(statement: SourceStatement): string {
  return statement.line.text.slice(statement.start, statement.end);
}

/** Whether it is an ON KEY or its like. The steps that pick an event's subroutine are put down to one. */
export function armsEvent(statement: SourceStatement): boolean {
  return /^\s*ON\s*(KEY|TIMER|PLAY)\s*\(/i.test(textOf(statement));
}
