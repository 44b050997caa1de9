import { convert, type Options } from "@ungoto/api";
import { freshRuntimeUrl } from "@ungoto/api/node";
import { linkProgram } from "@ungoto/api/run";
import { scriptedHost, type Main } from "@ungoto/runtime/hosts";
import { geometricMean, median } from "./measure.ts";
import { WORKLOADS, type Workload } from "./workloads.ts";

const RUNS = 5;
const MODES: Options[] = [
  { dialect: "altair" },
  { dialect: "c64" },
  { dialect: "altair", numbers: "native" },
];

async function timed(
  work: () => number | Promise<number>,
): Promise<[time: number, answer: number]> {
  const times: number[] = [];
  let answer = NaN;
  while (times.length < RUNS) {
    const start = performance.now();
    answer = await work();
    times.push(performance.now() - start);
  }
  return [median(times), answer];
}

async function slowdownOf({ listing, byHand }: Workload, options: Options): Promise<number> {
  const { code, dialect } = await convert(listing, options);
  const { main } = (await import(linkProgram(code, freshRuntimeUrl(dialect)))) as { main: Main };
  const [time, answer] = await timed(async () => {
    const host = scriptedHost({});
    await main(host);
    return Number(host.output());
  });
  const [handTime, handAnswer] = await timed(byHand);
  if (answer !== handAnswer) throw new Error(`${answer} is not ${handAnswer}, in:\n${listing}`);
  return time / handTime;
}

/** Times converted programs against the same work written by hand. */
export async function speed(): Promise<void> {
  for (const options of MODES) {
    const parts: string[] = [];
    const slowdowns: number[] = [];
    for (const [name, workload] of Object.entries(WORKLOADS)) {
      const slowdown = await slowdownOf(workload, options);
      slowdowns.push(slowdown);
      parts.push(`${name} ${slowdown.toFixed(1)}`);
    }
    const mean = geometricMean(slowdowns).toFixed(1);
    console.log(`${Object.values(options).join(" ")}: ${mean} times as long (${parts.join("; ")})`);
  }
}
