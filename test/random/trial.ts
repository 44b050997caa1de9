import { convert, type Dialect } from "@ungoto/api";
import { runConverted } from "../../packages/api/src/run/run-converted.ts";
import { scriptedWorld } from "../../packages/api/src/run/script.ts";
import { fitTo } from "./fit.ts";
import { interpret } from "./interpreter.ts";
import { listingOf, type Line } from "./language.ts";
import type { Numbers } from "./machines.ts";
import { SCRIPT } from "./programs.ts";

export interface Race {
  lines: Line[];
  dialect: Dialect;
  numbers: Numbers;
}

/** Converts, runs and interprets a random program. Nothing, if the interpreter has no answer. */
export async function bothWays(program: Line[], dialect: Dialect, numbers: Numbers = "exact") {
  const lines = fitTo(dialect, program);
  const expected = await interpret(lines, SCRIPT, dialect, numbers);
  if (!expected) return undefined;
  const listing = listingOf(lines, dialect);
  const converted = await convert(listing, { dialect, numbers, check: false });
  const { ending, transcript, account } = await runConverted(converted, scriptedWorld(SCRIPT), {
    find: () => undefined,
    signal: AbortSignal.timeout(20_000),
  });
  const error = "error" in ending && {
    message: ending.error.message,
    line: account?.line,
  };
  const actual = { output: transcript?.output, end: ending.end, ...(error && { error }) };
  return { listing, code: converted.code, expected, actual };
}
