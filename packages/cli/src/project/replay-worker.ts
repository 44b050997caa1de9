import { allowTypeScript } from "@ungoto/api/node";
import { recordAgain, replay, type Recording } from "@ungoto/api/run";
import type { Main } from "@ungoto/runtime/hosts";
import { pathToFileURL } from "node:url";
import { parentPort, workerData } from "node:worker_threads";
import { findChained } from "./find-chained.ts";
import type { Tasks } from "./game-thread.ts";

const path: string = workerData;
let games = 0;

/** Each game has modules of its own, since an edit may keep state that `main` does not reset. */
async function importMain(file: string): Promise<Main> {
  const { main } = await import(`${pathToFileURL(file).href}?instance=${games}`);
  if (typeof main !== "function") throw new TypeError(`${file} does not export main`);
  return main;
}

async function load(name: string): Promise<Main | undefined> {
  const file = findChained(path, name);
  return file === undefined ? undefined : importMain(file);
}

await allowTypeScript();
parentPort?.on("message", async ([task, recording]: [keyof Tasks, Recording]) => {
  games++;
  const perform = { replay, recordAgain }[task];
  parentPort?.postMessage(await perform(await importMain(path), recording, load));
});
