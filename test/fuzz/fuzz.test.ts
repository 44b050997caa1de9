import { expect, test } from "vitest";
import { examine } from "./examine.ts";
import { mutant } from "./mutate.ts";
import { SEEDS } from "./seeds.ts";

const COUNT = 30;

test("a damaged listing gives a result or an InputError, and code that parses", async () => {
  let converted = 0;
  for (let index = 0; index < COUNT; index++) {
    const trial = mutant(SEEDS, 1978, index);
    const { faults, modules } = await examine(trial);
    expect(faults, JSON.stringify(trial)).toEqual([]);
    if (modules.length > 0) converted++;
  }
  // Mutations that left little to convert would test only the reader.
  expect(converted).toBeGreaterThan(COUNT / 2);
});
