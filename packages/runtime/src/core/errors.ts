import type { Fault } from "./dialect.ts";
import { Halt, machine } from "./machine.ts";

/** Its message is the machine's own, and its stack leads to the BASIC line through the source map. */
export class BasicError extends Error {
  override name = "BasicError";
  /** Given only when the error belongs to another line than the one running, as bad DATA does. */
  readonly line: number | undefined;
  /** The host lacks something, and the message is a sentence saying what. ON ERROR never sees it. */
  readonly unsupported: boolean;

  constructor(message: string, details: { line?: number; unsupported?: boolean } = {}) {
    super(message);
    this.line = details.line;
    this.unsupported = details.unsupported ?? false;
  }
}

/** Raises the machine's error. Further arguments are whatever it would have evaluated first. */
export function fail(message: string, ...evaluated: unknown[]): never;
export function fail(message: string): never {
  throw new BasicError(message);
}

/** Raises a common error in the running dialect's words. */
export function raise(fault: Fault, line?: number): never {
  throw new BasicError(machine.dialect.messages[fault], { line });
}

/** Stands for a function whose DEF has not run. */
export function undefinedFunction(...args: unknown[]): never;
export function undefinedFunction(): never {
  raise("undefinedFunction");
}

/** Stops the run because `feature` (such as "PEEK(49152)") needs a `member` of the host. */
export function lacking(member: string, feature: string): never {
  throw new BasicError(`${feature} needs a host with ${member}`, { unsupported: true });
}

/** Stops at something that only the interpreter itself can do. ON ERROR does not see it. */
export function unsupported(feature: string, ...evaluated: unknown[]): never;
export function unsupported(feature: string): never {
  throw new BasicError(`${feature} is not supported in a converted program`, { unsupported: true });
}

/** The same, standing for a value, so that a variable given it has a type. */
export const unsupportedNumber: (feature: string, ...evaluated: unknown[]) => number = unsupported;
export const unsupportedText: (feature: string) => string = unsupported;

export function end(): never {
  throw new Halt("end");
}

/** The BASIC error that something thrown amounts to: runaway recursion is the machine's out of memory. */
export function asBasicError(thrown: unknown): BasicError | undefined {
  if (thrown instanceof BasicError) return thrown;
  if (!(thrown instanceof Error && /call stack size|too much recursion/.test(thrown.message))) {
    return undefined;
  }
  const error = new BasicError(machine.dialect.messages.outOfMemory);
  error.stack = thrown.stack;
  return error;
}
