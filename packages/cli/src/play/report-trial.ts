import type { DebugOptions, Ending, TrialResult } from "@ungoto/api/run";
import { EXIT } from "../failure.ts";
import { say } from "../messages.ts";
import { printable } from "../style.ts";
import { printResult } from "../write-files.ts";

const WHY_NOT_TRIED = {
  input: "the set-up asks for more input. Supply it, or end the set-up sooner with --setup-to",
  end: "the program ended before its set-up did",
  error: "the set-up failed. End it sooner with --setup-to",
};

const WHY_UNFINISHED = {
  input: "ran out of input",
  end: "ended the program",
  error: "stopped on an error",
};

/** Prints what a subroutine changed, and gives the exit status. */
export function reportTrial(
  { gosub }: DebugOptions,
  trial: TrialResult | undefined,
  { end }: Ending & { end: keyof typeof WHY_NOT_TRIED },
): number {
  if (!trial) {
    say(`ungoto: GOSUB ${gosub} was not tried: ${WHY_NOT_TRIED[end]}`);
    return EXIT.listingAtFault;
  }
  const { finished, changes } = trial;
  const did = finished ? "changed" : `${WHY_UNFINISHED[end]}, and had changed`;
  const width = changes.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  const rows = [
    "",
    `GOSUB ${gosub} ${did}${changes.length > 0 ? ":" : " no variable."}`,
    ...changes.map(({ name, from, to }) => `    ${name.padEnd(width)} = ${to} (was ${from})`),
  ];
  printResult(rows.map((row) => `${printable(row)}\n`).join(""));
  return EXIT.done;
}
