import { playScripted, serveJobs } from "../run/serve-jobs.ts";

const serve = serveJobs(
  (message) => postMessage(message),
  async ({ url, world }, play) => {
    if (world.kind !== "scripted") throw new Error("There is no terminal in a browser");
    return playScripted(url, world, play);
  },
);
addEventListener("message", ({ data }) => serve(data));
