import type { ConvertOptions } from "@ungoto/api/convert";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { describeFailure } from "../failure.ts";
import { STANDARD_INPUT } from "../read-file.ts";
import { tryConvertFile, type Converted } from "./convert-file.ts";

/** A thread must load and warm up the whole pipeline, which takes about as long as this many files. */
const FILES_WORTH_A_THREAD = 6;

export async function convertInParallel<Job extends { input: string }>(
  jobs: Job[],
  options: ConvertOptions,
  onDone: (job: Job, converted: Converted) => void,
): Promise<void> {
  const threads = Math.min(availableParallelism(), Math.ceil(jobs.length / FILES_WORTH_A_THREAD));
  const queue = jobs.values();

  async function work(): Promise<void> {
    let worker: Worker | undefined;
    async function convertInWorker(path: string): Promise<Converted> {
      worker ??= new Worker(new URL("convert-worker.js", import.meta.url), { workerData: options });
      worker.postMessage(path);
      try {
        const [converted] = await once(worker, "message");
        return converted;
      } catch (error) {
        worker = undefined;
        return { failure: describeFailure(error) };
      }
    }
    for (const job of queue) {
      const isLocal = threads === 1 || job.input === STANDARD_INPUT;
      onDone(
        job,
        await (isLocal ? tryConvertFile(job.input, options) : convertInWorker(job.input)),
      );
    }
    await worker?.terminate();
  }

  await Promise.all(Array.from({ length: threads }, work));
}
