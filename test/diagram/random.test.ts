import { Analysis } from "@ungoto/api/analysis";
import { explainModel } from "@ungoto/diagram/explain/explain-model";
import { buildModel } from "@ungoto/diagram/model/build-model";
import type { Block, Region } from "@ungoto/diagram/model/model";
import { Spelling } from "@ungoto/diagram/text/spelling";
import { readListing } from "@ungoto/syntax/read/read-listing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { listingOf } from "../random/language.ts";
import { programs } from "../random/programs.ts";

function expectNested(regions: Region[], outer: Block[]) {
  const blocks = regions.flatMap((region) => region.blocks);
  expect(new Set(blocks).size).toBe(blocks.length);
  expect(blocks.every((block) => outer.includes(block))).toBe(true);
  for (const region of regions) expectNested(region.children, region.blocks);
}

test("any program's blocks hold each line in order, and its regions nest", () => {
  fc.assert(
    fc.property(programs, (lines) => {
      const listing = readListing(
        { name: "random.bas", content: listingOf(lines) },
        { dialect: "altair" },
      );
      const { followed, lines: parsed, forReading } = new Analysis(listing);
      const model = buildModel(followed, new Spelling(listing, parsed));
      expect(
        model.blocks.flatMap(({ statements }) => statements.map(({ index }) => index)),
      ).toEqual(model.program.statements.map(({ index }) => index));
      for (const { regions, blocks } of model.routines) expectNested(regions, blocks);
      expect(JSON.stringify(explainModel(model, forReading))).not.toMatch(/undefined|NaN/);
    }),
    { seed: 5, numRuns: 20 },
  );
});
