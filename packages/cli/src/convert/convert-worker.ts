import { parentPort, workerData } from "node:worker_threads";
import { tryConvertFile } from "./convert-file.ts";

parentPort?.on("message", async (path: string) => {
  parentPort?.postMessage(await tryConvertFile(path, workerData));
});
