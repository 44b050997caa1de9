import type { DebugOptions } from "@ungoto/api/run";
import { REPEATED, type FlagValues } from "../command.ts";
import { UserError } from "../failure.ts";

export const DEBUG_FLAGS = {
  trace: { type: "string", describe: "Show these lines as they run: 100-200,350 or all" },
  watch: {
    ...REPEATED,
    describe: "Show each change of A$, W(1,4), W() or score (may be repeated)",
  },
  gosub: { type: "string", describe: "Try this subroutine after the listing's set-up" },
  set: { ...REPEATED, describe: "With --gosub: an assignment to make first (may be repeated)" },
  "setup-to": { type: "string", describe: "With --gosub: the line at which the set-up ends" },
  until: { type: "string", describe: "With --gosub: the line at which to stop" },
} as const;

export function readLineNumber(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw new UserError(`--${flag} must be a line number, not "${text}"`);
}

export function readDebugFlags(flags: FlagValues<typeof DEBUG_FLAGS>): DebugOptions {
  const { trace, watch, gosub, set } = flags;
  const dependent = ["set", "setup-to", "until"].find((flag) => flag in flags);
  if (dependent && gosub === undefined) throw new UserError(`--${dependent} needs --gosub`);
  return {
    trace,
    watch,
    gosub,
    set,
    setupTo: readLineNumber("setup-to", flags["setup-to"]),
    until: readLineNumber("until", flags.until),
  };
}
