import { serveJobs } from "../run/serve-jobs.ts";

const serve = serveJobs(
  (message) => postMessage(message),
  () => Promise.reject(new Error("There is no terminal in a browser")),
);
addEventListener("message", ({ data }) => serve(data));
