// npm run fuzz -- [count] [seed] [folder of more listings to start from]
import fc from "fast-check";
import { fork, type ChildProcess } from "node:child_process";
import { listingOf } from "../random/language.ts";
import { programs } from "../random/programs.ts";
import { mutant } from "./mutate.ts";
import { listingsIn, SEEDS, type Trial } from "./seeds.ts";
import type { Jobs } from "./worker.ts";

const BATCH = 100;
/** One program in this many is a random one, run against the interpreter. */
const RANDOM_SHARE = 5;
const PATIENCE_MS = 60_000;
const SHRINKING_MS = 8_000;
const HANG = "no answer: it hung, or the process died";

let worker: ChildProcess | undefined;

function ask<Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]) {
  const child = (worker ??= fork(new URL("worker.ts", import.meta.url)));
  return new Promise<Awaited<ReturnType<Jobs[Job]>> | typeof HANG>((resolve) => {
    const timer = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS);
    const finish = (answer: Parameters<typeof resolve>[0]) => {
      clearTimeout(timer);
      child.removeAllListeners();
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

async function faultsOf(trials: Trial[]) {
  const faults: string[][] = [];
  const emitted: { code: string; index: number }[] = [];
  for (const [index, trial] of trials.entries()) {
    const findings = await ask("examine", trial);
    faults.push(findings === HANG ? [HANG] : findings.faults);
    if (findings !== HANG) emitted.push(...findings.modules.map((code) => ({ code, index })));
  }
  const errors = await ask(
    "typeErrorsIn",
    emitted.map(({ code }) => code),
  );
  if (errors === HANG) throw new Error(`tsc gave ${HANG}`);
  for (const [position, { index }] of emitted.entries()) {
    faults[index].push(...errors[position].slice(0, 1).map((error) => `tsc: ${error}`));
  }
  return faults;
}

/** Faults that differ only in numbers and in quoted names are taken to be one. */
function kindOf(fault: string) {
  return fault.replace(/'[^']*'|\d+/g, "");
}

/** Drops ever smaller runs of rows, then of statements, for as long as the fault stays. */
async function shrink({ content, dialect }: Trial, kind: string) {
  const deadline = Date.now() + SHRINKING_MS;
  for (const boundary of [/(?<=\n)/, /(?<=\n|:|^\d+ )|(?=\n)/m]) {
    let parts = content.split(boundary);
    for (let size = parts.length >> 1; size > 0; size >>= 1) {
      for (let at = 0; at < parts.length && Date.now() < deadline;) {
        const fewer = parts.toSpliced(at, size);
        const [faults] = await faultsOf([{ content: fewer.join(""), dialect }]);
        if (faults.map(kindOf).includes(kind)) parts = fewer;
        else at += size;
      }
    }
    content = parts.join("");
  }
  return content;
}

function report(fault: string, dialect: string, content: string) {
  const shown = content.replace(
    /[^\n -~]/g,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
  console.log(`\n${fault}\nAs ${dialect}:\n${shown.trimEnd()}\n`);
  process.exitCode = 1;
}

const [count = 10_000, seed = Date.now() % 1_000_000] = process.argv.slice(2, 4).map(Number);
const folder = process.argv[4];
if (!Number.isInteger(count) || count < 1 || !Number.isInteger(seed)) {
  console.error("Usage: npm run fuzz -- [count] [seed] [folder of listings]");
  process.exit(2);
}
const more = folder === undefined ? [] : listingsIn(folder);
const seeds = more.length === 0 ? SEEDS : SEEDS.flatMap((group) => [group, more]);
const seen = new Set<string>();

for (let done = 0; done < count;) {
  const trials: Trial[] = [];
  for (const end = Math.min(done + BATCH, count); done < end; done++) {
    if ((done + 1) % RANDOM_SHARE > 0) {
      trials.push(mutant(seeds, seed, done));
      continue;
    }
    const own = (Math.imul(seed, 1_000_003) + done) | 0;
    const listing = await ask("disagreement", own);
    if (listing === undefined || seen.has(listing)) continue;
    if (listing === HANG) {
      const [lines] = fc.sample(programs, { seed: own, numRuns: 1, unbiased: true });
      report(HANG, "altair", listingOf(lines));
    } else report("Converted code and the interpreter differ", "altair", listing);
    seen.add(listing);
  }
  for (const [index, faults] of (await faultsOf(trials)).entries()) {
    for (const fault of faults) {
      const kind = kindOf(fault);
      if (seen.has(kind)) continue;
      seen.add(kind);
      const trial = trials[index];
      const content = fault === HANG ? trial.content : await shrink(trial, kind);
      report(fault, trial.dialect ?? "detected", content);
    }
  }
  console.log(`Seed ${seed}: ${done} of ${count} programs, distinct faults: ${seen.size}`);
}
worker?.disconnect();
