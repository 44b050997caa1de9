import type { SourceStatement } from "@ungoto/lower/ir";

/** The text of a remark, if the statement is one. In `REMEMBER`, the keyword is part of it. */
export function remarkText({ remark = "" }: SourceStatement): string {
  return /^(ARK|EMBER|AIN|OV[EI]|IND)/.test(remark) ? `REM${remark}` : remark;
}

function isWholeLineRemark(statements: SourceStatement[], index: number): boolean {
  const statement: SourceStatement | undefined = statements[index];
  return statement?.remark !== undefined && statements[index - 1]?.line !== statement.line;
}

/**
 * The remarks that introduce a routine: those on lines of their own at its origin, or just above.
 * Those that open the listing are its title, and introduce nothing.
 */
export function remarksAt(origin: SourceStatement, all: SourceStatement[]): SourceStatement[] {
  let [first, end] = [origin.index, origin.index];
  while (isWholeLineRemark(all, first - 1)) first--;
  while (isWholeLineRemark(all, end)) end++;
  return first === 0 ? [] : all.slice(first, end);
}
