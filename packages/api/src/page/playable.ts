/** From this row (counted from 1) and column (from 0) on, the code comes from `source`. */
export type Origin = [row: number, column: number, source: string];

/** All that a page needs to play a program. It is plain data. */
export interface Playable {
  /** A data URL of the module that exports `main`, with its runtime. */
  url: string;
  /** In order. A source is such as "line 20", or empty where the caller is to be named. */
  origins: Origin[];
}

/** Keeps only the places where the source changes. */
export function changesOf(origins: Origin[]): Origin[] {
  return origins.filter(([, , source], index) => source !== origins[index - 1]?.[2]);
}
