const ROWS_BEFORE = 3;
const MOST_ROWS = 8;
/** So many like rows show that two games run together again. */
const ROWS_TO_REJOIN = 2;
const COLUMNS_OF_CONTEXT = 60;

export interface Difference {
  /** Counted from 1. */
  row: number;
  /** As in a unified diff. */
  rows: string[];
}

function rowsOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** The fewest rows to pass over in each, after which they are alike again. */
function rejoin(before: string[], now: string[]): [removed: number, added: number] | undefined {
  const from = (rows: string[], start: number): string =>
    rows.slice(start, start + ROWS_TO_REJOIN).join("");
  for (let both = 1; both <= 2 * MOST_ROWS; both++) {
    for (let removed = Math.max(both - MOST_ROWS, 0); removed <= both; removed++) {
      if (removed > MOST_ROWS) break;
      const rest = from(before, removed);
      const isBlank = rest !== "" && rest.trim() === "";
      if (!isBlank && rest === from(now, both - removed)) return [removed, both - removed];
    }
  }
  return undefined;
}

/** Only the first passage that differs is shown: what follows it is mostly its consequence. */
export function firstDifference(recorded: string, actual: string): Difference {
  const [whole, fresh] = [rowsOf(recorded), rowsOf(actual)];
  let at = 0;
  while (at < whole.length && whole[at] === fresh[at]) at++;
  const [before, now] = [whole.slice(at), fresh.slice(at)];
  const rejoined = rejoin(before, now);
  const [removed, added] = rejoined ?? [MOST_ROWS / 2, MOST_ROWS / 2];

  const [wanted = "", found = ""] = [before[0], now[0]];
  let column = 0;
  while (column < found.length && found[column] === wanted[column]) column++;
  const start = Math.max(column - COLUMNS_OF_CONTEXT, 0);
  const excerpt = (row: string, from: number): string => {
    const end = from + 2 * COLUMNS_OF_CONTEXT;
    return (from > 0 ? "…" : "") + row.slice(from, end) + (row.length > end + 1 ? "…" : "");
  };
  const isHardToSee = wanted.trimEnd() === found.trimEnd();
  const changed = (sign: string, rows: string[], count: number): string[] =>
    rows.slice(0, count).map((row, index) => {
      const text = excerpt(row, index === 0 ? start : 0);
      return `${sign} ${index === 0 && isHardToSee ? JSON.stringify(text) : text}`;
    });
  const alike = (rows: string[]): string[] => rows.map((row) => `  ${excerpt(row, 0)}`);
  const rows = [
    ...alike(whole.slice(Math.max(at - ROWS_BEFORE, 0), at)),
    ...changed("-", before, removed),
    ...changed("+", now, added),
    ...(rejoined ? alike(before.slice(removed, removed + ROWS_TO_REJOIN)) : []),
  ];
  return { row: at + 1, rows: rows.map((row) => row.trimEnd()) };
}
