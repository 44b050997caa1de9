// The long run's work is done in this process, so that a hang can be ended from outside.
import { isDeepStrictEqual } from "node:util";
import { typeErrorsIn } from "../emit/checkers.ts";
import { bothWays, type Race } from "../random/trial.ts";
import "../verify-passes.ts";
import { describe, examine, type Findings } from "./examine.ts";

/** Nothing, if the interpreter has no answer for this program. */
async function race({ lines, dialect, numbers }: Race): Promise<Findings | undefined> {
  try {
    const results = await bothWays(lines, dialect, numbers);
    if (!results) return undefined;
    const { actual, expected, code } = results;
    const endings = [actual, expected].map(({ end, error }) => error?.message ?? end);
    const fault = `${dialect}, ${numbers}: converted code and the interpreter differ (${endings.join(", ")})`;
    return { faults: isDeepStrictEqual(actual, expected) ? [] : [fault], modules: [code] };
  } catch (error) {
    return { faults: [describe(error)], modules: [] };
  }
}

const JOBS = { examine, typeErrorsIn, race };
export type Jobs = typeof JOBS;

process.on("message", async ({ job, input }: { job: keyof Jobs; input: never }) => {
  process.send!({ result: await JOBS[job](input) });
});
process.on("disconnect", () => process.exit());
