import { INTERRUPT_CHANNEL } from "@ungoto/runtime/node";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { awaitReport } from "../run/await-report.ts";
import type { Job, Report, Supervisor } from "../run/protocol.ts";
import { bundleUrl, runtimeUrl } from "./built-files.ts";
import { stopWorker } from "./stop-worker.ts";

/** Starting a thread costs more than most runs do, but Node never frees a module that it has imported. */
const RUNS_PER_THREAD = 100;
const MOST_IDLE = availableParallelism();
/** Further runs wait their turn. */
const MOST_BUSY = Math.max(16, availableParallelism());

interface Thread {
  worker: Worker;
  runs: number;
}

const idle = new Set<Thread>();
const waiting = new Set<() => void>();
let busy = 0;
let runtimes = 0;

/** A module imported under a new URL is a new instance. */
export function freshRuntimeUrl(dialect: string): string {
  return `${runtimeUrl(dialect)}?run=${++runtimes}`;
}

async function takeTurn(signal: AbortSignal | undefined): Promise<void> {
  while (busy >= MOST_BUSY && !signal?.aborted) {
    await new Promise<void>((resolve) => {
      function wake(): void {
        waiting.delete(wake);
        signal?.removeEventListener("abort", wake);
        resolve();
      }
      waiting.add(wake);
      signal?.addEventListener("abort", wake);
    });
  }
  signal?.throwIfAborted();
  busy++;
}

function takeThread(): Thread {
  // The caller's own Node flags, such as --input-type, do not suit a worker.
  const [thread = { worker: new Worker(bundleUrl("run-worker"), { execArgv: [] }), runs: 0 }] =
    idle;
  idle.delete(thread);
  thread.worker.ref();
  return thread;
}

export async function runInWorker(job: Job, supervisor: Supervisor): Promise<Report> {
  await takeTurn(supervisor.signal);
  const thread = takeThread();
  const { worker } = thread;
  let stopListening = (): void => {};
  let reusable = false;
  const interrupts =
    job.world.kind === "terminal" ? new BroadcastChannel(INTERRUPT_CHANNEL) : undefined;
  if (interrupts) interrupts.onmessage = () => process.emit("SIGINT", "SIGINT");
  try {
    const report = await awaitReport(
      {
        post: (message) => worker.postMessage(message),
        listen(onMessage, onError) {
          // Only code that its owner has edited can end the thread by itself.
          const onExit = (): void => onMessage({ report: { ending: { end: "end" } } });
          worker.on("message", onMessage).on("error", onError).on("exit", onExit);
          stopListening = () =>
            void worker.off("message", onMessage).off("error", onError).off("exit", onExit);
        },
      },
      job,
      supervisor,
    );
    reusable = job.world.kind !== "terminal" && ++thread.runs < RUNS_PER_THREAD;
    return report;
  } finally {
    if (reusable && idle.size < MOST_IDLE) {
      worker.unref();
      idle.add(thread);
    } else {
      await stopWorker(worker);
    }
    stopListening();
    interrupts?.close();
    busy--;
    for (const wake of waiting) wake();
  }
}
