import type { ConvertOptions, ConvertResult, SourceFile } from "@ungoto/api";
import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import { UserError } from "../failure.ts";

export interface Job extends SourceFile {
  options: ConvertOptions;
}

/** An error loses its class on the way from a worker. */
export type Reply = { result: ConvertResult } | { error: Error; isInputError: boolean };

/** From this many bytes on, a listing's garbage matters more than the time a thread takes to start. */
const LONG_LISTING = 256 * 1024;

/**
 * The lower the limit, the less V8 lets garbage pile up: with this one, to about half of what is in
 * use. The young generation is twice its usual size, so that less of it is ever moved.
 */
const resourceLimits = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 96 };

const idle: Worker[] = [];

export async function convertHere({ name, content, options }: Job): Promise<ConvertResult> {
  const { convert } = await import("@ungoto/api/convert");
  return convert(content, { ...options, fileName: name });
}

async function convertInWorker(job: Job): Promise<ConvertResult> {
  const { Worker } = await import("node:worker_threads");
  const worker =
    idle.pop() ?? new Worker(new URL("convert-worker.js", import.meta.url), { resourceLimits });
  worker.ref();
  worker.postMessage(job);
  const [reply]: Reply[] = await once(worker, "message");
  worker.unref();
  idle.push(worker);
  if ("result" in reply) return reply.result;
  throw reply.isInputError ? new UserError(reply.error.message) : reply.error;
}

export async function convertFile(
  file: SourceFile,
  options: ConvertOptions,
  isBesideOthers = false,
): Promise<ConvertResult> {
  const job = { ...file, options };
  if (!isBesideOthers && job.content.length < LONG_LISTING) return convertHere(job);
  return convertInWorker(job).catch((error) => {
    // The main thread may have a higher limit.
    if (error.code === "ERR_WORKER_OUT_OF_MEMORY") return convertHere(job);
    throw error;
  });
}
