import type { InferredOptionTypes, Options } from "yargs";

/** A flag that `repeats` may be given more than once. yargs' own `array` would not take "-". */
export type Flags = Record<string, Options & { repeats?: boolean }>;

export const REPEATED = {
  type: "string",
  repeats: true,
  coerce: (values: string | string[]): string[] => [values].flat(),
} as const;

/** May be repeated, and each value may be a list with commas. */
export const LISTED = {
  ...REPEATED,
  coerce: (lists: string | string[]): string[] => String(lists).split(","),
} as const;

/** The values of flags, under their names as typed. */
export type FlagValues<F extends Flags> = InferredOptionTypes<F>;

/**
 * One file in commands/ for each, listed in dispatch.ts. All are loaded at start-up,
 * so `run` fetches what is heavy with `await import()`.
 */
export interface Command<F extends Flags = Flags> {
  name: string;
  summary: string;
  /** How many files it takes. */
  files: "none" | "one" | "many";
  flags: F;
  /** Pairs of arguments and what they do. */
  examples?: [string, string][];
  /** Gives the exit status. A thrown UserError or InputError is shown as one line, with status 2. */
  run(files: string[], flags: FlagValues<F>): Promise<number>;
}

export function defineCommand<const F extends Flags>(command: Command<F>): Command<F> {
  return command;
}
