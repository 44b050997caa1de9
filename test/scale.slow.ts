// Listings long enough to reach the cuts, and the budgets, that keep conversion linear.
import { convert, run } from "@ungoto/api";
import { expect, test } from "vitest";
import { listingOf, SHAPES } from "../scripts/bench/shapes.ts";

const numbered = (rows: string[]) => rows.map((row, at) => `${at + 1} ${row}\n`).join("");
const upTo = (count: number) => Array.from({ length: count }, (_, at) => at + 1);

test("a nest of 200 FOR loops runs each level in order", async () => {
  const levels = upTo(200);
  const listing = numbered([
    "INPUT N",
    ...levels.map((level) => `FOR I${level}=1 TO ${level % 50 ? "N" : "N+1"}:S=S+1`),
    ...levels.map((level) => `NEXT I${201 - level}`),
    "PRINT S",
  ]);
  const passes = levels.reduce((sum, level) => sum + 2 ** Math.floor(level / 50), 0);
  const { output } = await run(listing, { dialect: "gwbasic", input: ["1"] });
  expect(output).toBe(`? 1\n ${passes} \n`);
});

test("overlapping loops become one dispatch loop, whose code grows in step", async () => {
  const count = 1200;
  const listing = numbered([
    ...upTo(count).map(() => "N=N+1"),
    ...upTo(count).map((line) => `M=M+1:IF M=1000 AND K=0 THEN K=1:GOTO ${line}`),
    "PRINT N;M",
  ]);
  const { code, diagnostics } = await convert(listing, { dialect: "altair", check: false });
  expect(diagnostics.map(({ rule }) => rule)).toEqual(["dispatch-loop"]);
  expect(code.length).toBeLessThan(listing.length * 6);
  expect((await run(listing, { dialect: "altair" })).output).toBe(" 1401  2200 \n");
});

test("when the search for a variable's uses runs out, the rest stay whole and right", async () => {
  const names = upTo(1900).map((index) => `V${index}`);
  const listing = numbered([
    ...names.map((name, at) => (at % 2 ? `${name}=${at % 7}` : "N=N+1")),
    ...names.map((name) => `S=S+${name}`),
    "PRINT S",
  ]);
  const sum = names.reduce((total, _, at) => total + (at % 2 ? at % 7 : 0), 0);
  expect((await run(listing, { dialect: "gwbasic" })).output).toBe(` ${sum} \n`);
});

test("a long listing of small tangles needs no dispatch loop", async () => {
  const listing = listingOf(SHAPES["small-tangles"], 3000);
  const { diagnostics } = await convert(listing, { dialect: "altair", check: false });
  expect(diagnostics).toEqual([]);
});

test.each(["nested-ifs", "chain"])("the code of a long %s listing grows in step", async (shape) => {
  const listing = listingOf(SHAPES[shape], 5000);
  const { code } = await convert(listing, { dialect: "altair", check: false });
  expect(code.length).toBeLessThan(listing.length * 4);
});
