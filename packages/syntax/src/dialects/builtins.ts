import type { Builtin, Range, ValueType } from "../builtin.ts";

export type Facts = Partial<Omit<Builtin, "name" | "result">>;

export function whole(min: number, max: number): Range {
  return { min, max, whole: true };
}

export function between(min: number, max: number): Range {
  return { min, max, whole: false };
}

/** A builtin that cannot fail and, unless `facts` say so, touches nothing. */
export function total(name: string, result: ValueType, facts: Facts = {}): Builtin {
  return { name, result, effect: "none", fails: false, ...facts };
}

/** A builtin that can fail. */
export function partial(name: string, result: ValueType, facts: Facts = {}): Builtin {
  return total(name, result, { fails: true, ...facts });
}

/** A statement's builtin: it changes the machine, and can fail. */
export function procedure(name: string, facts: Facts = {}): Builtin {
  return partial(name, "void", { effect: "writes", ...facts });
}

export const READS = { effect: "reads" } as const;
export const WRITES = { effect: "writes" } as const;
export const WAITS = { ...WRITES, waits: true };

export const BYTE = between(0, 255);
export const LENGTHS = whole(0, 255);
export const SIXTEEN_BITS = between(-32768, 32767);
export const INTEGERS = whole(-32768, 32767);

// What every dialect's runtime exports under the same name.

export const ZONE = total("zone", "opaque", { constant: true });
export const BOTH = total("both", "boolean", { meaning: "both" });
export const EITHER = total("either", "boolean", { meaning: "either" });
export const FAIL = partial("fail", "number", { meaning: "fail" });
export const UNSUPPORTED = procedure("unsupported", { stops: true });
export const PAST_LIMIT = total("pastLimit", "boolean", { meaning: "pastLimit" });
export const NON_ZERO = partial("nonZero", "number", { meaning: "nonZero" });
export const RESTORE = total("restore", "void", { effect: "data", meaning: "restore" });

/** Stands for an argument that is left out. */
export const OMITTED = total("undefined", "opaque", { constant: true });

export const SHOW_PROMPT = procedure("print", { fails: false });
