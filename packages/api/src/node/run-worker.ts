import { parentPort } from "node:worker_threads";
import { serveJobs } from "../run/serve-jobs.ts";

const serve = serveJobs(
  (message) => parentPort?.postMessage(message),
  async (job, world, play) => {
    const { playOnTerminal } = await import("./play-on-terminal.ts");
    return playOnTerminal(job, world, play);
  },
);
parentPort?.on("message", serve);
