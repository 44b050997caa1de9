import { playScripted, serveJobs } from "../run/serve-jobs.ts";

const serve = serveJobs(
  (message) => postMessage(message),
  async (job, play) => {
    const { world } = job;
    if (world.kind !== "scripted") throw new Error("There is no terminal in a browser");
    return playScripted(job, world, play);
  },
);
addEventListener("message", ({ data }) => serve(data));
