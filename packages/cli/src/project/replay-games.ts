// What `npm test` runs in a folder written by `convert --project`.
import { stopWorker } from "@ungoto/api/node";
import { parseRecording, type Recording } from "@ungoto/api/run";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { EXIT, UserError } from "../failure.ts";
import { say } from "../messages.ts";
import { PLAY_FLAGS, readPlayFlags } from "../play/play-flags.ts";
import { readText } from "../read-file.ts";
import { runProcess } from "../run-process.ts";
import { counted } from "../style.ts";
import { statOf } from "../write-files.ts";
import { readCommandLine } from "./command-line.ts";

const DEFAULT_SECONDS = 60;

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
  const wanted = ["a TypeScript file", "a folder of games"];
  const { positionals, values } = readCommandLine({ timeout: PLAY_FLAGS.timeout }, wanted);
  const [path, folder] = positionals;
  const { seconds = DEFAULT_SECONDS } = readPlayFlags(values, []);
  const names = statOf(folder)?.isDirectory() ? readdirSync(folder) : [];
  const files = names.filter((name) => !name.startsWith(".")).map((name) => join(folder, name));
  if (files.length === 0) {
    throw new UserError(
      `${folder} holds no game to replay. Record one with: npm start -- --record ${folder}/game.jsonl`,
    );
  }
  let failures = 0;
  for (const file of files.sort()) {
    const complaint = await replayInWorker(path, parseRecording(file, readText(file)), seconds);
    say(complaint ? `FAILED  ${file}\n${complaint.replace(/^/gm, "        ")}` : `ok      ${file}`);
    if (complaint) failures++;
  }
  say(`${files.length - failures} of ${counted(files.length, "game")} played as recorded.`);
  return failures > 0 ? EXIT.listingAtFault : EXIT.done;
});
