// The interpreter's ON ERROR. The runtime is told of it too, since INPUT and arithmetic ask.
import type { Dialect } from "@ungoto/api";
import { errorCode } from "../../packages/runtime/src/applesoft/errors.ts";
import { BasicError } from "../../packages/runtime/src/core/basic-error.ts";
import { trap } from "../../packages/runtime/src/core/error-trap.ts";
import { fail } from "../../packages/runtime/src/core/errors.ts";
import * as gwbasic from "@ungoto/runtime/gwbasic";
import * as trs80 from "@ungoto/runtime/trs80";
import { Undecided, type Memory } from "./memory.ts";

export interface Place {
  row: number;
  column: number;
}

export class Trap {
  /** Nothing can be said of what follows an error now. */
  isUndecided = false;
  private dialect: Dialect;
  private memory: Memory;
  private handler?: number;
  private last?: { place: Place; depth: number };

  constructor(dialect: Dialect, memory: Memory) {
    this.dialect = dialect;
    this.memory = memory;
  }

  /** Never so on the Apple, whose handler is given its own errors. */
  get isHandling() {
    return trap().pending !== undefined;
  }

  private get runtime() {
    return this.dialect === "trs80" ? trs80 : gwbasic;
  }

  arm(line: number) {
    this.handler = line;
    trap().on = true;
  }

  disarm() {
    const { pending } = trap();
    this.handler = undefined;
    trap().on = false;
    if (pending) throw pending;
  }

  clear() {
    if (this.dialect === "applesoft") return;
    trap().pending = undefined;
    if (this.dialect !== "trs80") this.memory.errorLine = 0;
    this.disarm();
  }

  raise(code: number) {
    this.runtime.raise(code);
  }

  /** Gives the handler's line, or throws the error on. */
  take(error: unknown, line: number, place: Place, depth: number) {
    if (!(error instanceof BasicError) || this.handler === undefined || this.isHandling)
      throw error;
    if (this.isUndecided) throw new Undecided();
    const isApple = this.dialect === "applesoft";
    Object.assign(trap(), { last: error, unresumed: error, pending: isApple ? undefined : error });
    this.last = { place, depth };
    this.memory.errorLine = line;
    this.memory.errorCode = isApple ? errorCode() : this.runtime.err();
    return this.handler;
  }

  /** Where the last error was, and how deep the stack. */
  failure() {
    if (!this.last) throw new Undecided();
    return this.last;
  }

  resume() {
    if (this.dialect === "applesoft") return this.failure();
    if (!this.isHandling && this.dialect === "gwbasic") this.disarm();
    if (!this.isHandling) fail(this.dialect === "trs80" ? "RW" : "RESUME without error");
    trap().pending = trap().unresumed = undefined;
    this.memory.errorCode = 0;
    return this.failure();
  }
}
