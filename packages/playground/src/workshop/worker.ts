import { InputError } from "@ungoto/syntax/diagnostic";
import { JOBS } from "./jobs.ts";
import type { Reply, Request } from "./workshop.ts";

const post = (reply: Reply): void => postMessage(reply);

addEventListener("message", async ({ data: { id, job, args } }: MessageEvent<Request>) => {
  try {
    post({ id, value: await Reflect.apply(JOBS[job], undefined, args) });
  } catch (error) {
    const ours = `This is a fault in ungoto. Please report it, with the listing. ${error}`;
    post({ id, failure: error instanceof InputError ? error.message : ours });
  }
});
