import { Analysis } from "../../packages/api/src/analysis.ts";
import { explainModel } from "../../packages/diagram/src/explain/explain-model.ts";
import { buildModel } from "../../packages/diagram/src/model/build-model.ts";
import type { Block, Region } from "../../packages/diagram/src/model/model.ts";
import { Spelling } from "../../packages/diagram/src/text/spelling.ts";
import { readListing } from "../../packages/syntax/src/read/read-listing.ts";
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
      expect(JSON.stringify(explainModel(model, forReading, []))).not.toMatch(/undefined|NaN/);
    }),
    { seed: 5, numRuns: 20 },
  );
});
