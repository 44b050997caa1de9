import { awaitReport } from "../run/await-report.ts";
import { asDataUrl } from "../run/link-program.ts";
import type { Job, Report, Supervisor } from "../run/protocol.ts";

/** The build fills this in. As text, these pass through any bundler and need no files served. */
declare const BUNDLED_TEXT: { worker: string; runtimes: Record<string, string> };

/** Every run has a new worker, and so a new instance. */
export function freshRuntimeUrl(dialect: string): string {
  return asDataUrl(BUNDLED_TEXT.runtimes[dialect], "ungoto:runtime");
}

export async function runInWorker(job: Job, supervisor: Supervisor): Promise<Report> {
  const url = URL.createObjectURL(new Blob([BUNDLED_TEXT.worker], { type: "text/javascript" }));
  const worker = new Worker(url);
  try {
    return await awaitReport(
      {
        post: (message) => worker.postMessage(message),
        listen(onMessage, onError) {
          worker.onmessage = ({ data }) => onMessage(data);
          worker.onerror = ({ message }) => onError(new Error(message || "Cannot start a worker"));
        },
      },
      job,
      supervisor,
    );
  } finally {
    worker.terminate();
    URL.revokeObjectURL(url);
  }
}
