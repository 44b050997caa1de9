// How a machine's memory is laid out, which its runtime supplies.
import type { Interpreter, MemoryMap } from "@ungoto/runtime/machines";

export interface MemoryModel {
  map: MemoryMap;
  interpreter: Interpreter;
  /** By address, the ROM's routines that the runtime stands in for. */
  routines: object;
  /** Machine code that it also stands in for, which error handlers call. */
  handlerCode?: number[];
  /** What moves about from here can stray into this many of the program's first bytes. */
  strays?: { from: number; bytes: number };
}

export interface MemoryRules {
  model(columns: number | undefined): MemoryModel;
  /** The width of the machine that a listing is for, going by the addresses that it names. */
  columnsFor?(addresses: number[]): number | undefined;
  /** Whether a stored line has no blanks but those in its strings, remarks and data. */
  dropsBlanks?: boolean;
  /** The words that are not stored as one token. */
  storedAs?: Record<string, string>;
  /** Whether what is printed after a Ctrl-D needs a disk system. */
  needsDos?(command: string, isWhole: boolean): boolean;
}

/** An address as the runtime's maps have it. It may be written as negative. */
export function unsigned(address: number): number {
  return Math.floor(address) & 0xffff;
}
