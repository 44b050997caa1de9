import { DIALECTS } from "@ungoto/api";
import { WIDTH } from "../../packages/emit/src/format/code.ts";
import { layOut } from "../../packages/emit/src/format/document.ts";
import { parseNames } from "../../packages/names/src/index.ts";
import fc from "fast-check";
import { readdirSync, readFileSync } from "node:fs";
import { format } from "prettier";
import { expect, test } from "vitest";
import { fitTo } from "../random/fit.ts";
import { listingOf } from "../random/language.ts";
import { shortPrograms } from "../random/programs.ts";
import { awkwardListing } from "./awkward-listings.ts";
import { randomCode } from "./random-code.ts";
import { convert } from "./support.ts";

// Set these for a long run.
const runs = Number(process.env.FUZZ_RUNS ?? 80);
const seed = Number(process.env.FUZZ_SEED ?? 1978);

function formatted(code: string) {
  return format(code, { parser: "babel-ts", printWidth: WIDTH });
}

test.each([1, 4, 15, 30])("%i deep, statements are laid out as by Prettier", async (depth) => {
  const margins = Array.from({ length: depth + 1 }, (_, level) => "  ".repeat(level));
  const margin = margins.pop()!;
  const opening = margins.map((one) => (one ? `${one}{` : "async function f() {"));
  const closing = margins.map((one) => `${one}}`).reverse();
  const inFunction = (rows: string[]) => [...opening, ...rows, ...closing, ""].join("\n");
  const next = randomCode(seed + depth);
  for (let batch = 0; batch < runs / 80; batch++) {
    const statements = Array.from({ length: 100 }, next);
    const ends = statements.map(({ opens }) => (opens ? `\n${margin}  f();\n${margin}}` : ""));
    const plain = statements.map(({ row }, at) => row.plain + ends[at]);
    const laidOut = statements.map(({ row }, at) => layOut(row, margin) + ends[at]);
    expect(inFunction(laidOut)).toBe(await formatted(inFunction(plain)));
  }
});

/** Converts it as it is, and with every name so long that few statements fit in a row. */
async function expectFormatted(listing: string, options: Parameters<typeof convert>[1] = {}) {
  const { code, starterNames } = convert(listing, options);
  const content = starterNames.replace(/(?<=: "\w+)"/g, 'WithAGreatManyMoreLetters"');
  const names = parseNames({ name: "names.json", content });
  const long = convert(listing, { ...options, names, lineComments: true }).code;
  expect(code, listing).toBe(await formatted(code));
  expect(long, listing).toBe(await formatted(long));
}

test("Prettier leaves the code of the fixtures unchanged", async () => {
  const folder = new URL("../fixtures/", import.meta.url);
  const texts = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  const blocks = [...texts.join("").matchAll(/```ts\n([^]*?)```/g)].map(([, code]) => code);
  expect(blocks.length).toBeGreaterThanOrEqual(texts.length);
  for (const code of blocks) expect(code).toBe(await formatted(code));
});

test("Prettier leaves the code of awkward listings unchanged", async () => {
  for (const listing of fc.sample(awkwardListing, { seed, numRuns: runs / 16 })) {
    await expectFormatted(listing);
  }
});

test.each(DIALECTS)("Prettier leaves the code of random %s unchanged", async (dialect) => {
  const options = { seed: seed + DIALECTS.indexOf(dialect), numRuns: runs / 80 };
  for (const lines of fc.sample(shortPrograms, options)) {
    await expectFormatted(listingOf(fitTo(dialect, lines), dialect), { dialect });
  }
});

test("comments at the end of a switch stand level with its cases", async () => {
  const arms = "20 PRINT 1:GOTO 50\n30 PRINT 2:GOTO 50\n40 PRINT 3\n50 PRINT A";
  const { code } = convert(`10 INPUT A:ON A GOTO 20,30,40:PRINT 0:X=1:GOTO 50\n${arms}`);
  expect(code).toContain("    default:\n      println(0);\n    // X=1 is never used.\n  }");
  expect(code).toBe(await formatted(code));
});

test("a block of comments alone has no blank row", async () => {
  const { code } = convert("10 INPUT A:FOR I=1 TO A\n20 PRINT;:REM ONE;\n30 X=1:REM TWO\n40 NEXT");
  expect(code).toContain("{\n    // ONE;\n    // TWO\n");
  expect(code).toBe(await formatted(code));
});

test("the longest formula is broken over rows, however deep its helpers nest", () => {
  const { code } = convert(`10 INPUT A:PRINT ${Array(499).fill("A").join("*")}`);
  expect(code.match(/^ +mul\($/gm)).toHaveLength(498);
});
