import { DIALECTS, type Dialect } from "@ungoto/api";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withHandlers } from "./handlers.ts";
import type { Line } from "./language.ts";
import { MACHINES, type Numbers } from "./machines.ts";
import { longPrograms, programs, shortPrograms, thickets } from "./programs.ts";
import { bothWays } from "./trial.ts";

// Set these for a long run.
const runs = Number(process.env.FUZZ_RUNS ?? 80);
const seed = Number(process.env.FUZZ_SEED ?? 1978);

type Row = [Dialect, string, fc.Arbitrary<Line[]>, number, Numbers?];

test.each<Row>([
  ...DIALECTS.map((dialect): Row => [
    dialect,
    "tangled loops, subroutines and arithmetic",
    programs,
    runs / 8,
  ]),
  ...DIALECTS.map((dialect): Row => [dialect, "native numbers", programs, runs / 40, "native"]),
  ...DIALECTS.filter((dialect) => MACHINES[dialect].hasHandlers).map((dialect): Row => [
    dialect,
    "errors and their handlers",
    withHandlers(shortPrograms),
    runs / 16,
  ]),
  ["altair", "long programs", longPrograms, runs / 10],
  ["altair", "a loop with entries all over it", thickets(40, -40, 60), runs / 50],
  ["altair", "a thicket of forward jumps", thickets(200, 1, 300), runs / 100],
  ["altair", "a very long chain of short jumps", thickets(250, 1, 3), runs / 100],
])(
  "%s, %s: converted code does what the interpreter does",
  async (dialect, _, arbitrary, numRuns, numbers) => {
    const property = fc.asyncProperty(arbitrary, async (lines) => {
      const results = await bothWays(lines, dialect, numbers);
      fc.pre(results !== undefined);
      expect(results.actual, results.listing).toEqual(results.expected);
    });
    await fc.assert(property, { numRuns: Math.ceil(numRuns), seed });
  },
  runs * 2000,
);
