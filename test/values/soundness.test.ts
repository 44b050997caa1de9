import { expect, test } from "vitest";
import { randomListing } from "./random-listing.ts";
import { firstFalseClaim } from "./soundness.ts";
import { paired, seeded, type Setting } from "./support.ts";

const SETTINGS: [Setting, draw: string, listings: number][] = [
  [{ dialect: "altair" }, "RND(1)", 40],
  [{ dialect: "altair", numbers: "native" }, "RND(1)", 15],
  [{ dialect: "c64" }, "RND(1)", 20],
  [{ dialect: "gwbasic" }, "RND", 15],
];

test.each(SETTINGS)(
  "runs on %o keep to all that is claimed and proved",
  async (setting, draw, listings) => {
    let checked = 0;
    for (let seed = 0; seed < listings; seed++) {
      const source = randomListing(seeded(seed), draw);
      const result = await firstFalseClaim(paired(source, setting), [1, 2], 200);
      expect(result, source).toBeTypeOf("number");
      checked += result as number;
    }
    expect(checked).toBeGreaterThan(listings * 100);
  },
);
