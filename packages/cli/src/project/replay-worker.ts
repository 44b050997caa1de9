import { allowTypeScript } from "@ungoto/api/node";
import { recordAgain, replay, type Recording } from "@ungoto/api/run";
import type { Main } from "@ungoto/runtime/hosts";
import { pathToFileURL } from "node:url";
import { parentPort, workerData } from "node:worker_threads";
import type { Tasks } from "./check-game.ts";
import { findChained } from "./find-chained.ts";

const { task, path, recording }: { task: keyof Tasks; path: string; recording: Recording } =
  workerData;

async function importMain(file: string): Promise<Main> {
  const { main } = await import(pathToFileURL(file).href);
  if (typeof main !== "function") throw new TypeError(`${file} does not export main`);
  return main;
}

async function load(name: string): Promise<Main | undefined> {
  const file = findChained(path, name);
  return file === undefined ? undefined : importMain(file);
}

await allowTypeScript();
const perform = { replay, recordAgain }[task];
parentPort?.postMessage(await perform(await importMain(path), recording, load));
