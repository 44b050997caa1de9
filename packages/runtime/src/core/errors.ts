import { BasicError, type Evidence, type Fault } from "./basic-error.ts";
import { Halt, machine } from "./machine.ts";

/** Raises the machine's error. There may follow its `Evidence`, or whatever it would have evaluated first. */
export function fail(message: string, ...evaluated: unknown[]): never;
export function fail(message: string, evidence?: unknown): never {
  throw new BasicError(message, { evidence: { ...(typeof evidence === "object" && evidence) } });
}

/** Raises a common error in the running dialect's words. */
export function raise(fault: Fault, evidence?: Evidence, line?: number): never {
  throw new BasicError(machine.dialect.messages[fault], { fault, evidence, line });
}

/** The same for a value that is out of range. A call of it is short enough for hot code. */
export function refuse(fault: Fault, value: number | string, least?: number, most?: number): never {
  raise(fault, { value, least, most });
}

/** ERASE needs an array that has been used, and SWAP and VARPTR a variable that has been set. */
export function mustExist(exists: boolean): void {
  if (!exists) raise("illegalArgument");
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

/** STOP. */
export function breakIn(line: number): never {
  throw new Halt("end", `${machine.dialect.breakWords ?? "BREAK IN"} ${line}`);
}

/** The BASIC error that something thrown amounts to: runaway recursion is the machine's out of memory. */
export function asBasicError(thrown: unknown): BasicError | undefined {
  if (thrown instanceof BasicError) return thrown;
  if (!(thrown instanceof Error && /call stack size|too much recursion/.test(thrown.message))) {
    return undefined;
  }
  const error = new BasicError(machine.dialect.messages.outOfMemory, { fault: "outOfMemory" });
  error.stack = thrown.stack;
  return error;
}
