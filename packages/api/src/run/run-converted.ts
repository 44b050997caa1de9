import { freshRuntimeUrl, runInWorker } from "#run-in-worker";
import type { ConvertResult } from "../convert.ts";
import { linkProgram, PROGRAM_URL } from "./link-program.ts";
import { basicLineOf, framesIn } from "./locate-error.ts";
import type { LoadRequest, Report, World } from "./protocol.ts";

export interface Controls {
  signal?: AbortSignal;
  /** Converts the program that CHAIN or RUN names, if there is one. */
  load(request: LoadRequest): Promise<ConvertResult | undefined>;
}

/** Runs converted code on a runtime of its own, and gives an error its BASIC line. */
export async function runConverted(
  first: ConvertResult,
  world: World,
  controls: Controls,
): Promise<Report> {
  const runtime = freshRuntimeUrl(first.dialect);
  let running = first;
  const report = await runInWorker(
    { url: linkProgram(first.code, runtime), world },
    {
      signal: controls.signal,
      async load(request) {
        const next = await controls.load(request);
        running = next ?? running;
        return next && linkProgram(next.code, runtime);
      },
    },
  );
  if (report.ending.end === "error") {
    const { error } = report.ending;
    error.line ??= basicLineOf(framesIn(error.stack, PROGRAM_URL, running.code), running.sourceMap);
  }
  return report;
}

/** For a crash in code that we wrote. */
export function asError({ message, stack }: { message: string; stack: string }): Error {
  return Object.assign(new Error(`The converted program failed: ${message}`), { stack });
}
