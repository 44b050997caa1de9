// Hands jobs to worker.ts, and ends a worker that hangs.
import { buildSync } from "esbuild";
import { fork, type ChildProcess } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Jobs } from "./worker.ts";

export const HANG = "no answer: it hung, or the process died";
const PATIENCE_MS = 60_000;

// Bundled, it is twice as fast as under tsx, and the sources may be edited during a run.
mkdirSync("node_modules/.cache", { recursive: true });
const folder = mkdtempSync("node_modules/.cache/fuzz-");
process.on("exit", () => {
  worker?.kill("SIGKILL");
  rmSync(folder, { recursive: true });
});
cpSync("dist", folder, { recursive: true });
const outfile = join(folder, "fuzz-worker.mjs");
buildSync({
  entryPoints: ["test/fuzz/worker.ts"],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  external: ["prettier", "@viz-js/viz", "typescript", "typescript-eslint", "eslint", "@eslint/js"],
});
cpSync("package.json", join(folder, "package.json"));

let worker: ChildProcess | undefined;

export function ask<Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]) {
  const child = (worker ??= fork(outfile, { execArgv: ["--max-semi-space-size=64"] }));
  return new Promise<Awaited<ReturnType<Jobs[Job]>> | typeof HANG>((resolve) => {
    const timer = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS);
    const finish = (answer: Parameters<typeof resolve>[0]) => {
      clearTimeout(timer);
      child.removeAllListeners("message").removeAllListeners("exit");
      resolve(answer);
    };
    child.once("message", ({ result }: { result: never }) => finish(result));
    child.once("exit", () => {
      worker = undefined;
      finish(HANG);
    });
    child.send({ job, input });
  });
}

export function dismissWorker() {
  worker?.disconnect();
  worker = undefined;
}
