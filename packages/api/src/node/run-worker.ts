import { parentPort } from "node:worker_threads";
import { playScripted, serveJobs } from "../run/serve-jobs.ts";

const serve = serveJobs(
  (message) => parentPort?.postMessage(message),
  async (job, play) => {
    const { world } = job;
    if (world.kind === "scripted") return playScripted(job, world, play);
    const { playOnTerminal } = await import("./play-on-terminal.ts");
    return playOnTerminal(job, world, play);
  },
);
parentPort?.on("message", serve);
