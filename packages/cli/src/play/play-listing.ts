import { convert, type ConvertOptions } from "@ungoto/api/convert";
import { folderFiles } from "@ungoto/api/node/folder-files";
import type { Source } from "@ungoto/api/options";
import { findListing } from "@ungoto/api/run/find-listing";
import type { LoadRequest } from "@ungoto/api/run/protocol";
import { asError, runConverted } from "@ungoto/api/run/run-converted";
import { dirname } from "node:path";
import { EXIT } from "../failure.ts";
import { sayReading } from "../messages.ts";
import type { Settings } from "./play-flags.ts";
import { sayStop, supervise, throwIfRefused } from "./supervise.ts";

/** Converts a listing and plays it on the standard streams. */
export async function playListing(
  source: Source,
  options: ConvertOptions & { fileName: string },
  { world, seconds }: Settings,
): Promise<number> {
  const { fileName, numbers, columns } = options;
  const program = await convert(source, { ...options, check: false });
  sayReading(fileName, program);
  let running = fileName;

  /** Without --dir the disk starts empty, so a chained program is looked for beside the first. */
  function find({ name, listing }: LoadRequest): Uint8Array | undefined {
    if (world.folder === undefined) listing ??= findListing(folderFiles(dirname(fileName)), name);
    if (listing) running = name;
    return listing;
  }

  return supervise(seconds, async (signal) => {
    const { ending } = await runConverted(program, world, { signal, find, numbers, columns });
    if (ending.end === "error") return sayStop(running, ending.error);
    if (ending.end !== "crash") return EXIT.done;
    throwIfRefused(ending.error);
    throw asError(ending.error);
  });
}
