import { stopWorker } from "@ungoto/api/node";
import { parseRecording, type Recording, type Rerecorded } from "@ungoto/api/run";
import { Worker } from "node:worker_threads";
import { counted } from "../style.ts";
import { Writer } from "../write-files.ts";

export interface Trial {
  /** The program. */
  path: string;
  seconds: number;
  update: boolean;
}

/** What the worker does. */
export interface Tasks {
  replay: string | undefined;
  recordAgain: Rerecorded;
}

export interface Verdict {
  /** A program that is `broken` throws or hangs, which no recording can hold. */
  state: "ok" | "differs" | "updated" | "broken";
  account: string;
  isLate?: boolean;
}

class Broken extends Error {
  isLate = false;
}

/** An edit may have made an endless loop, or state that one game would leave to the next. */
async function inWorker<Task extends keyof Tasks>(
  task: Task,
  recording: Recording,
  { path, seconds }: Trial,
): Promise<Tasks[Task]> {
  const workerData = { task, path, recording };
  const worker = new Worker(new URL("replay-worker.js", import.meta.url), { workerData });
  try {
    return await new Promise((resolve, reject) => {
      const late = new Broken(`The program was still running after ${counted(seconds, "second")}.`);
      late.isLate = true;
      setTimeout(() => reject(late), seconds * 1000).unref();
      worker.on("message", resolve);
      worker.on("error", (error) => reject(new Broken(`The program failed: ${describe(error)}`)));
      worker.on("exit", () => reject(new Broken("The program quit without returning from main.")));
    });
  } finally {
    await stopWorker(worker);
  }
}

/** What was thrown, and where in the user's TypeScript. */
function describe(thrown: Error): string {
  const place = /file:\S*\/([^/\s]+\.ts:\d+)/.exec(thrown?.stack ?? "")?.[1];
  return place ? `${thrown} (${place})` : String(thrown);
}

/** Replays one game, and records it again if it differs and that is wanted. */
export async function checkGame(
  file: string,
  recording: Recording,
  trial: Trial,
): Promise<Verdict> {
  try {
    const account = await inWorker("replay", recording, trial);
    if (account === undefined) return { state: "ok", account: "" };
    if (!trial.update) return { state: "differs", account };
    const { text, ranOut } = await inWorker("recordAgain", recording, trial);
    const again = await inWorker("replay", parseRecording(file, text), trial);
    if (again !== undefined) {
      throw new Broken(`The same answers do not give the same game twice.\n${again}`);
    }
    new Writer([], true).write([{ path: file, text }]);
    const note = ranOut ? "\nThe recording now ends where its answers run out." : "";
    return { state: "updated", account: account + note };
  } catch (error) {
    if (!(error instanceof Broken)) throw error;
    return { state: "broken", account: error.message, isLate: error.isLate };
  }
}
