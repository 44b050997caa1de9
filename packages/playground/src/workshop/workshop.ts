import type { Jobs } from "./jobs.ts";

export interface Request {
  id: number;
  job: keyof Jobs;
  args: unknown[];
}

export interface Reply {
  id: number;
  value?: unknown;
  failure?: string;
}

interface Pending {
  request: Request;
  signal?: AbortSignal;
  resolve(value: never): void;
  reject(error: unknown): void;
}

/** How long a job that nobody wants any more may hold up the rest. A new worker starts cold. */
const PATIENCE = 2000;

const pending = new Map<number, Pending>();
let worker: Worker | undefined;
let lastId = 0;

function dismissWorker(): void {
  worker?.terminate();
  worker = undefined;
}

function startWorker(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data: { id, value, failure } }: MessageEvent<Reply>) => {
    if (failure === undefined) pending.get(id)?.resolve(value as never);
    else pending.get(id)?.reject(new Error(failure));
    pending.delete(id);
  };
  started.onerror = ({ message }) => {
    const error = new Error(message || "The converter did not load. Is its server running?");
    for (const { reject } of pending.values()) reject(error);
    pending.clear();
    dismissWorker();
  };
  return started;
}

function send(request: Request): void {
  (worker ??= startWorker()).postMessage(request);
}

function replaceWorker(): void {
  dismissWorker();
  for (const [id, { request, signal }] of pending) {
    if (signal?.aborted) pending.delete(id);
    else send(request);
  }
}

/** Does a job in a worker. If the signal aborts, the promise rejects and a long job is cut short. */
export function ask<Job extends keyof Jobs>(
  job: Job,
  args: Parameters<Jobs[Job]>,
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const request = { id: ++lastId, job, args };
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => {
      reject(signal.reason);
      setTimeout(() => pending.has(request.id) && replaceWorker(), PATIENCE);
    });
    pending.set(request.id, { request, signal, resolve, reject });
    send(request);
  });
}
