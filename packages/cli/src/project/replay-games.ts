// What `npm test` runs in a folder written by `convert --project`.
import { stopWorker } from "@ungoto/api/node/stop-worker";
import { parseRecording, type Recording } from "@ungoto/api/recording/events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { EXIT, fileError, UserError } from "../failure.ts";
import { say } from "../messages.ts";
import { readPlayFlags } from "../play/play-flags.ts";
import { runProcess } from "../run-process.ts";
import { counted } from "../style.ts";
import { statOf } from "../write-files.ts";

const DEFAULT_SECONDS = 60;

function readCommandLine(): { path: string; folder: string; seconds: number } {
  try {
    const options = { timeout: { type: "string" } } as const;
    const { positionals, values } = parseArgs({ options, allowPositionals: true });
    if (positionals.length !== 2) throw new Error("name a TypeScript file and a folder of games");
    const { seconds = DEFAULT_SECONDS } = readPlayFlags(values, []);
    return { path: positionals[0], folder: positionals[1], seconds };
  } catch (error) {
    throw new UserError((error as Error).message);
  }
}

function readRecording(file: string): Recording {
  let text: string;
  try {
    text = readFileSync(file, "utf8");
  } catch (error) {
    throw fileError(`read ${file}`, error);
  }
  return parseRecording(file, text);
}

/** Says what went wrong, if anything did. An edit may have made an endless loop, hence the worker. */
async function replayInWorker(
  path: string,
  recording: Recording,
  seconds: number,
): Promise<string | undefined> {
  const workerData = { path, recording };
  const worker = new Worker(new URL("replay-worker.js", import.meta.url), { workerData });
  const complaint = await new Promise<string | undefined>((resolve) => {
    const late = `The program was still running after ${counted(seconds, "second")}.`;
    setTimeout(() => resolve(late), seconds * 1000).unref();
    worker.on("message", resolve);
    worker.on("error", (error) => resolve(`The program failed: ${error}`));
    worker.on("exit", () => resolve("The program quit without returning from main."));
  });
  await stopWorker(worker);
  return complaint;
}

await runProcess(async () => {
  const { path, folder, seconds } = readCommandLine();
  const names = statOf(folder)?.isDirectory() ? readdirSync(folder) : [];
  const files = names.filter((name) => !name.startsWith(".")).map((name) => join(folder, name));
  if (files.length === 0) {
    throw new UserError(
      `${folder} holds no game to replay. Record one with: npm start -- --record ${folder}/game.jsonl`,
    );
  }
  let failures = 0;
  for (const file of files.sort()) {
    const complaint = await replayInWorker(path, readRecording(file), seconds);
    say(complaint ? `FAILED  ${file}\n${complaint.replace(/^/gm, "        ")}` : `ok      ${file}`);
    if (complaint) failures++;
  }
  say(`${files.length - failures} of ${counted(files.length, "game")} played as recorded.`);
  return failures > 0 ? EXIT.listingAtFault : EXIT.done;
});
