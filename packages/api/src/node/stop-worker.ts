import type { Worker } from "node:worker_threads";

const STOP_AGAIN_MS = 50;

/** Node can lose the request while a promise is being rejected, which a loop round RUN does all the time. */
export async function stopWorker(worker: Worker): Promise<void> {
  worker.setMaxListeners(0);
  const again = setInterval(() => void worker.terminate(), STOP_AGAIN_MS);
  await worker.terminate();
  clearInterval(again);
}
