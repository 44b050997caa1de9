import { spawnSync } from "node:child_process";

/** Makes a process report its peak memory, in kilobytes, on descriptor 3. */
const REPORT_MEMORY = `data:text/javascript,import{writeSync as write}from"node:fs";import{isMainThread as main}from"node:worker_threads";if(main)process.on("exit",()=>write(3,String(process.resourceUsage().maxRSS)))`;

export interface Measured {
  seconds: number;
  megabytes: number;
  /** How much it wrote to standard output. */
  bytes: number;
}

/** Runs Node as a whole process. Asking for its memory costs a few milliseconds. */
export function measure(args: string[], wantsMemory = false): Measured {
  const start = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    wantsMemory ? ["--import", REPORT_MEMORY, ...args] : args,
    { stdio: ["ignore", "pipe", "pipe", "pipe"], maxBuffer: Infinity },
  );
  const seconds = (performance.now() - start) / 1000;
  // `check` ends with 1 when it has findings.
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(" ")} failed:\n${output[2]}`);
  return { seconds, megabytes: Number(output[3]) / 1024, bytes: output[1]?.length ?? 0 };
}

export function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[values.length >> 1];
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}
