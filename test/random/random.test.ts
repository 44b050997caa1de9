import { run } from "@ungoto/api/index";
import fc from "fast-check";
import { expect, test } from "vitest";
import { interpret } from "./interpreter.ts";
import { listingOf } from "./language.ts";
import { INPUT, programs } from "./programs.ts";

// `npm run fuzz` sets these for a long run.
const numRuns = Number(process.env.FUZZ_RUNS ?? 120);
const seed = Number(process.env.FUZZ_SEED ?? 1978);

test(
  "a random tangled program does the same converted as interpreted",
  async () => {
    const property = fc.asyncProperty(programs, async (lines) => {
      const expected = await interpret(lines, INPUT);
      fc.pre(expected !== undefined);
      const listing = listingOf(lines);
      const { output, end, error } = await run(listing, { dialect: "altair", input: INPUT });
      expect({ output, end, error }, listing).toEqual(expected);
    });
    await fc.assert(property, { numRuns, seed });
  },
  numRuns * 1000,
);
