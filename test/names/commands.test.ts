// The other commands speak of things by the names that the converted code gives them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, convert, explain, graph, run } from "../../packages/api/src/index.ts";

const options = { dialect: "altair" } as const;

const FERRY = `10 F=40
20 PRINT "YOU HAVE";F;"BARRELS"
30 INPUT "HOW MANY PASSENGERS";P
40 F=F-1:IF F>0 THEN 20`;

test("explain and graph", async () => {
  const { explanation, text } = await explain(FERRY, options);
  expect(explanation.variables.map(({ name, alias }) => [name, alias])).toContainEqual([
    "F",
    "barrels",
  ]);
  expect(text).toContain("Subtract 1 from barrels");
  expect((await graph(FERRY, { ...options, format: "mermaid" })).text).toContain("barrels");
});

test("check, with the user's names first", async () => {
  const source = '10 PRINT "YOUR SCORE IS";S';
  expect((await check(source, options))[0].message).toMatch(/^S \(score\) is never set/);
  const names = '{ "version": 1, "variables": { "S": "points" } }';
  expect((await check(source, { ...options, names }))[0].message).toMatch(/^S \(points\) /);
});

test("a watch", async () => {
  const result = await run(FERRY, { ...options, input: ["1"], watch: ["barrels"] });
  expect(JSON.stringify(result)).toContain('"name":"barrels","from":"40","to":"39"');
});

test("explain finds a command loop, and names its commands", async () => {
  const source = `10 INPUT "COMMAND";C
20 ON C GOTO 40,60,80
30 GOTO 10
40 REM DIG A HOLE
50 PRINT "DIRT":GOTO 10
60 PRINT "ZZZ":GOTO 10
80 PRINT "YUM":GOTO 10`;
  const [{ summary, details }] = (await explain(source, options)).explanation.regions;
  expect(summary).toBe(
    "a command loop: it asks for command at 10, and carries out one of three commands",
  );
  expect(details[0]).toMatch(/^They start at 40.*, 60.* and 80/);
});

test("explain counts a long list of lines", async () => {
  const lines = Array.from({ length: 40 }, (_, at) => `${10 * (at + 1)} PRINT Q*${at}`);
  expect((await explain(["1 INPUT Q", ...lines].join("\n"), options)).text).toContain(
    "Read at 40 lines from 10 to 400.",
  );
});

test("the README opens with what convert gives", async () => {
  const [, listing, shown] =
    /```basic\n([^]*?)```\s*```ts\n([^]*?)```/.exec(readFileSync("README.md", "utf8")) ?? [];
  const { code } = await convert(listing, { ...options, numbers: "native" });
  expect(code.replace(/^ {2}/gm, "")).toContain(shown);
});
