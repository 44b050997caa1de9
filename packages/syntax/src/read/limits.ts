import { InputError } from "@ungoto/base";

export const MAX_FILE_BYTES = 8 * 1024 * 1024;
const MAX_ROWS = 500_000;
const MAX_LINE_LENGTH = 50_000;
const MAX_ROWS_IN_LINE = 200;
export const MAX_BRACKET_DEPTH = 200;

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new InputError(`${name} is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB for a file.`);
  }
}

export function checkRowCount(name: string, rows: number): void {
  if (rows > MAX_ROWS) throw new InputError(`${name} is over the limit of ${MAX_ROWS} rows.`);
}

/** For a line that starts in this row, and may go on in others. */
export function checkLine(row: { file: string; number: number }, length: number, rows = 1): void {
  if (length <= MAX_LINE_LENGTH && rows <= MAX_ROWS_IN_LINE) return;
  const excess =
    length > MAX_LINE_LENGTH
      ? `is over the limit of ${MAX_LINE_LENGTH} characters`
      : `wraps over more than the limit of ${MAX_ROWS_IN_LINE} rows`;
  throw new InputError(`${row.file}:${row.number}: this line ${excess}.`);
}

/** Where `code`, which holds no strings or remarks, first nests too deeply. */
export function findDeepBracket(code: string): number | undefined {
  let depth = 0;
  for (const { 0: mark, index } of code.matchAll(/[():]/g)) {
    if (mark === ":") depth = 0;
    else if (mark === ")") depth = Math.max(0, depth - 1);
    else if (++depth > MAX_BRACKET_DEPTH) return index;
  }
  return undefined;
}
