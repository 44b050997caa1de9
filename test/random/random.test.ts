import { run } from "@ungoto/api/index";
import fc from "fast-check";
import { expect, test } from "vitest";
import { interpret } from "./interpreter.ts";
import { listingOf, type Line } from "./language.ts";
import { INPUT, longPrograms, programs, thickets } from "./programs.ts";

// Set these for a long run.
const runs = Number(process.env.FUZZ_RUNS ?? 80);
const seed = Number(process.env.FUZZ_SEED ?? 1978);

async function behavesAsInterpreted(lines: Line[]) {
  const expected = await interpret(lines, INPUT);
  fc.pre(expected !== undefined);
  const listing = listingOf(lines);
  const { output, end, error } = await run(listing, { dialect: "altair", input: INPUT });
  expect({ output, end, error }, listing).toEqual(expected);
}

test.each([
  ["tangled loops, subroutines and arithmetic", programs, runs],
  ["long programs", longPrograms, runs / 10],
  ["a loop with entries all over it", thickets(40, -40, 60), runs / 50],
  ["a thicket of forward jumps", thickets(200, 1, 300), runs / 100],
  ["a very long chain of short jumps", thickets(250, 1, 3), runs / 100],
])(
  "%s: converted code does what the interpreter does",
  async (_, arbitrary, numRuns) => {
    const property = fc.asyncProperty(arbitrary, behavesAsInterpreted);
    await fc.assert(property, { numRuns: Math.ceil(numRuns), seed });
  },
  runs * 2000,
);
