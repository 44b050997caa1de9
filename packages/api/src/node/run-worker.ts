import { parentPort } from "node:worker_threads";
import { playScripted, serveJobs } from "../run/serve-jobs.ts";

const serve = serveJobs(
  (message) => parentPort?.postMessage(message),
  async ({ url, world }, play) => {
    if (world.kind === "scripted") return playScripted(url, world, play);
    const { prepareTerminal } = await import("./prepare-terminal.ts");
    return { ending: await play(url, prepareTerminal(url, world)) };
  },
);
parentPort?.on("message", serve);
