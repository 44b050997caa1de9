import { InputError } from "@ungoto/base";
import { parentPort } from "node:worker_threads";
import { convertHere, type Job, type Reply } from "./convert-file.ts";

parentPort?.on("message", async (job: Job) => {
  const reply: Reply = await convertHere(job).then(
    (result) => ({ result }),
    (error) => ({ error, isInputError: error instanceof InputError }),
  );
  parentPort?.postMessage(reply);
});
