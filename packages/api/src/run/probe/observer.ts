import type { Cell, Memory } from "./memory.ts";
import type { Value } from "./values.ts";

/** What makes use of a probe's reports. */
export interface Observer<Result> {
  reach(statement: number): void;
  /** There is no `statement` when CLEAR, RUN or ERASE did it. */
  store(cell: Cell, value: Value, old: Value, statement?: number): void;
  leave?(memory: Memory): void;
  write?(text: string): void;
  startTrial?(): void;
  endTrial?(): void;
  result(memory: Memory): Result;
}
