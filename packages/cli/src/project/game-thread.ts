import { stopWorker } from "@ungoto/api/node";
import type { Recording, Rerecorded } from "@ungoto/api/run";
import { Worker } from "node:worker_threads";
import { counted } from "../style.ts";

/** What the thread can do with a recording, and what each gives. */
export interface Tasks {
  replay: string | undefined;
  recordAgain: Rerecorded;
}

/** The program does something that no recording can hold. */
export class Broken extends Error {}

/** What was thrown, and where in the user's TypeScript. */
function describe(thrown: Error): string {
  const [, file, row] = /file:\S*\/([^/\s]+\.ts)\S*?:(\d+)/.exec(thrown?.stack ?? "") ?? [];
  return file ? `${thrown} (${file}:${row})` : String(thrown);
}

/** Plays a project's program in a worker, since an edit may have made an endless loop. */
export class GameThread {
  readonly #worker: Worker;
  readonly #seconds: number;
  readonly #failure: Promise<never>;

  constructor(path: string, seconds: number) {
    this.#seconds = seconds;
    this.#worker = new Worker(new URL("replay-worker.js", import.meta.url), { workerData: path });
    this.#failure = new Promise((_, reject) => {
      this.#worker
        .on("error", (error) => reject(new Broken(`The program failed: ${describe(error)}`)))
        .on("exit", () => reject(new Broken("The program quit without returning from main.")));
    });
    // A failure between tasks is reported by the next.
    this.#failure.catch(() => {});
  }

  /** Once this has thrown `Broken`, the thread is of no more use. */
  perform<Task extends keyof Tasks>(task: Task, recording: Recording): Promise<Tasks[Task]> {
    const late = `The program was still running after ${counted(this.#seconds, "second")}.`;
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(new Broken(late)), this.#seconds * 1000).unref();
      this.#failure.catch(reject);
      this.#worker.once("message", resolve).postMessage([task, recording]);
    });
  }

  stop(): Promise<void> {
    return stopWorker(this.#worker);
  }
}
