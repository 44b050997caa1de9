import type { ConvertOptions } from "@ungoto/api/convert";
import { folderFiles } from "@ungoto/api/node/folder-files";
import type { Source } from "@ungoto/api/options";
import { findListing } from "@ungoto/api/run/find-listing";
import { prepareRun, type DebugOptions } from "@ungoto/api/run/prepare-run";
import type { LoadRequest } from "@ungoto/api/run/protocol";
import { asError, runConverted } from "@ungoto/api/run/run-converted";
import { dirname } from "node:path";
import { EXIT } from "../failure.ts";
import { sayReading } from "../messages.ts";
import type { Settings } from "./play-flags.ts";
import { reportTrial } from "./report-trial.ts";
import { sayStop, supervise, throwIfRefused } from "./supervise.ts";

/** Converts a listing and plays it on the standard streams. */
export async function playListing(
  source: Source,
  options: ConvertOptions & DebugOptions & { fileName: string },
  { world, seconds }: Settings,
): Promise<number> {
  const { fileName, numbers, columns } = options;
  const { program, observation, checkStop } = await prepareRun(source, options);
  sayReading(fileName, program);
  let running = fileName;

  /** Without --dir the disk starts empty, so a chained program is looked for beside the first. */
  function find({ name, listing }: LoadRequest): Uint8Array | undefined {
    if (world.folder === undefined) listing ??= findListing(folderFiles(dirname(fileName)), name);
    if (listing) running = name;
    return listing;
  }

  return supervise(seconds, async (signal) => {
    const controls = { signal, find, numbers, columns, observation };
    const { ending, observed } = await runConverted(program, world, controls);
    if (ending.end === "crash") {
      throwIfRefused(ending.error);
      throw asError(ending.error);
    }
    if (ending.end === "error") checkStop(ending.error);
    const status = ending.end === "error" ? sayStop(running, ending.error) : EXIT.done;
    if (options.gosub === undefined) return status;
    return Math.max(status, reportTrial(options, observed?.trial, ending));
  });
}
