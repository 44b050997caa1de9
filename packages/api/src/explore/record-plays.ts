import { convertListing, type ConvertOptions, type ConvertResult } from "../convert.ts";
import { loadListing } from "../load-listing.ts";
import type { Source } from "../options.ts";
import { convertInstrumented, type Instrumented } from "../run/convert-instrumented.ts";
import type { Observation } from "../run/probe/observe.ts";
import { asError, runConverted } from "../run/run-converted.ts";
import { scriptedWorld, type Script } from "../run/script.ts";
import type { Endless, Play } from "./result.ts";

export interface RecordOptions extends ConvertOptions, Pick<Script, "files"> {
  signal?: AbortSignal;
}

/**
 * Gives the text of a recording for each play, as `run --record` would write it. That of an
 * endless play is cut short, and so is its replay.
 */
export async function recordPlays(
  source: Source,
  plays: (Play | Pick<Endless, "play" | "statements">)[],
  options: RecordOptions = {},
): Promise<string[]> {
  const listing = loadListing(source, options);
  let plain: ConvertResult | undefined;
  let counting: Instrumented | undefined;

  async function record(
    program: ConvertResult,
    play: Play,
    observation?: Observation,
  ): Promise<string> {
    const world = { ...scriptedWorld({ ...play, files: options.files }), records: true };
    const { ending, recording } = await runConverted(program, world, {
      ...options,
      observation,
      find: (wanted) => wanted.listing,
    });
    if (ending.end === "crash") throw asError(ending.error);
    return recording as string;
  }

  const recordings: string[] = [];
  for (const one of plays) {
    if ("play" in one) {
      counting ??= convertInstrumented(listing, options, { statements: () => true });
      const { program, plan } = counting;
      recordings.push(
        await record(program, one.play, { kind: "log", plan, limit: one.statements }),
      );
    } else {
      plain ??= convertListing(listing, { ...options, check: false });
      recordings.push(await record(plain, one));
    }
  }
  return recordings;
}
