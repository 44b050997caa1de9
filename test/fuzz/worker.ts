// The long run's work is done in this process, so that a hang can be ended from outside.
import { run } from "@ungoto/api/index";
import fc from "fast-check";
import { isDeepStrictEqual } from "node:util";
import { typeErrorsIn } from "../emit/checkers.ts";
import { interpret } from "../random/interpreter.ts";
import { listingOf, type Line } from "../random/language.ts";
import { INPUT, programs } from "../random/programs.ts";
import { examine } from "./examine.ts";

function defined(value: object): unknown {
  return JSON.parse(JSON.stringify(value));
}

async function agrees(lines: Line[]) {
  const expected = await interpret(lines, INPUT);
  if (expected === undefined) return true;
  const { output, end, error } = await run(listingOf(lines), { dialect: "altair", input: INPUT });
  return isDeepStrictEqual(defined({ output, end, error }), defined(expected));
}

/** The smallest form of a random program, if converted code and the interpreter differ on it. */
async function disagreement(seed: number) {
  const { counterexample } = await fc.check(fc.asyncProperty(programs, agrees), {
    seed,
    numRuns: 1,
    unbiased: true,
    interruptAfterTimeLimit: 10_000,
  });
  return counterexample ? listingOf(counterexample[0]) : undefined;
}

const JOBS = { examine, typeErrorsIn, disagreement };
export type Jobs = typeof JOBS;

process.on("message", async ({ job, input }: { job: keyof Jobs; input: never }) => {
  process.send!({ result: await JOBS[job](input) });
});
