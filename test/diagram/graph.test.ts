import { graph } from "@ungoto/api/graph";
import { describe, expect, test } from "vitest";
import { listingOf, SHAPES } from "../../scripts/bench/shapes.ts";
import { drawn, facts, longListing, MAZE } from "./listings.ts";

async function edgesOf(lines: string, options = {}) {
  const { edges } = await facts(lines, options);
  return edges
    .slice(1)
    .map(({ fromLine, toLine, label }) => `${fromLine}>${toLine} ${label}`.trim());
}

describe("blocks and edges", () => {
  test("a block ends at a jump and starts at a target, and a GOSUB ends none", async () => {
    const { version, blocks } = await facts(
      "10 INPUT A / 20 GOSUB 90 / 30 PRINT A / 40 IF A THEN 30 / 50 END / 90 RETURN",
    );
    expect(version).toBe(1);
    expect(blocks.map(({ lines }) => lines)).toEqual([[], [10, 20], [30, 40], [50], [90]]);
  });

  test.each([
    ["10 INPUT A:IF A THEN 30 / 20 PRINT / 30 END", ["10>30 yes", "10>20 no", "20>30"]],
    [
      "10 INPUT A:ON A GOTO 30,40,30 / 20 END / 30 END / 40 END",
      ["10>30 1, 3", "10>40 2", "10>20 else"],
    ],
    ["10 ON INT(RND(1)*2+1) GOTO 20,30 / 20 END / 30 END", ["10>20 1", "10>30 2"]],
    ["10 INPUT A:ON A GOSUB 30,40:END / 30 RETURN / 40 RETURN", ["10>30 GOSUB 1", "10>40 GOSUB 2"]],
    ["10 FOR I=1 TO 3 / 20 NEXT I / 30 END", ["20>10 repeat", "20>30 done"]],
    ["10 GOTO 10", ["10>10"]],
    ["10 INPUT A:IF A THEN 99 / 20 END", ["10>99 yes", "10>20 no"]],
  ])("%s", async (lines, expected) => {
    expect((await edgesOf(lines)).sort()).toEqual(expected.sort());
  });

  test("a trap is one edge, not one from every statement", async () => {
    const lines = "10 ON ERROR GOTO 90 / 20 INPUT A / 30 PRINT SQR(A) / 40 END / 90 RESUME 20";
    expect(await edgesOf(lines, { dialect: "gwbasic" })).toEqual(["10>20", "10>90 trap", "90>20"]);
  });

  test("remarks and DATA are not called unreachable, but code is", async () => {
    const lines = "10 GOTO 50 / 20 PRINT 1:END / 30 DATA 1 / 40 REM NEXT PART / 50 END";
    const dot = await drawn(lines, { format: "dot" });
    expect(dot.match(/<B>unreachable<\/B>.*/g)).toEqual([expect.stringContaining("20 PRINT 1")]);
    expect((await facts(lines)).blocks.at(-1)?.lines).toEqual([40, 50]);
  });

  test("a suspect jump is drawn with the line proposed for it", async () => {
    const suspects = (await facts(MAZE)).edges.filter(({ suspect }) => suspect);
    expect(suspects).toMatchObject([{ fromLine: 740, toLine: 750, suspect: { proposed: 760 } }]);
    const dot = await drawn(MAZE, { format: "dot" });
    const [, target] = /-> (b\d+) .*meant 760\?.*style=dashed/.exec(dot) ?? [];
    expect(dot).toMatch(new RegExp(`id=${target},[^\\n]*">760 IF`));
  });

  test("long runs of PRINT are folded, and crunched keywords spaced", async () => {
    const prints = [1, 2, 3, 4, 5].map((line) => `${line} PRINT"ROW ${line}"`).join(" / ");
    const dot = await drawn(`${prints} / 9 FORI=1TO3:NEXTI`, { format: "dot" });
    expect(dot).toContain("5 lines of PRINT, 1-5");
    expect(dot).not.toContain("ROW 3");
    expect(dot).toContain("9 FOR I=1 TO 3:NEXT I");
  });

  test("where many long jumps meet, connectors stand for them", async () => {
    const tests = Array.from({ length: 14 }, (_, at) => `${10 + at} INPUT A:IF A THEN 90`);
    const dot = await drawn(`${tests.join(" / ")} / 80 PRINT / 90 END`, { format: "dot" });
    expect(dot).toContain(">to 90<");
    expect(dot).toContain("from 10, 11, 12");
  });
});

describe("views and cuts", () => {
  const CALLS =
    "10 GOSUB 100:GOSUB 200:END / 100 REM GREET / 110 GOSUB 300 / 200 PRINT:RETURN / 300 RETURN";

  test("the call graph tells a GOSUB from a fall into a subroutine", async () => {
    expect((await facts(CALLS)).routines).toMatchObject([
      { id: "main", calls: [100, 200], jumpsInto: [] },
      { id: 100, calls: [300], jumpsInto: [200] },
      { id: 200, calls: [] },
      { id: 300, calls: [] },
    ]);
    const dot = await drawn(CALLS, { view: "calls", format: "dot" });
    expect(dot).toMatch(/r1 -> r2 .*runs on at 110/);
    expect(dot).toMatch(/r1 -> r3 .*GOSUB at 110/);
    expect(dot).toContain("GREET");
  });

  test("a cut has stubs for the edges that cross it", async () => {
    const dot = await drawn(CALLS, { routine: 110, format: "dot" });
    const stubs = [...dot.matchAll(/id=s\d+.*?>([^<>]+)<\/TD>/g)].map(([, text]) => text);
    expect(stubs.sort()).toEqual(["GOSUB 300", "GOSUB from 10", "to 200"]);
    const { blocks, edges } = await facts(CALLS, { lines: { from: 200, to: 299 } });
    expect(blocks.map(({ lines }) => lines)).toEqual([[200]]);
    expect(edges.map(({ from }) => from)).toEqual([null, null]);
  });

  test("a cut that holds nothing is an error", async () => {
    await expect(drawn(CALLS, { routine: 5 })).rejects.toThrow("has no line 5");
    await expect(drawn(CALLS, { lines: { from: 20, to: 30 } })).rejects.toThrow("no lines 20-30");
    await expect(drawn(CALLS, { lines: { from: 3, to: 2 } })).rejects.toThrow(TypeError);
  });

  test("a large program gives an overview, and parts that cover it and can be asked for", async () => {
    const source = longListing(70, 2);
    const { text, parts } = await graph(source, {
      dialect: "altair",
      format: "dot",
      drawParts: true,
    });
    expect(text).toContain("overview");
    expect(parts.slice(-2).map(({ routine }) => routine)).toEqual([50_000, 50_001]);
    const shown = parts.flatMap((part) => part.text?.match(/id=b\d+/g) ?? []);
    expect(shown).toHaveLength((await facts(source)).blocks.length);
    const { lines, routine } = parts[1];
    const again = await drawn(source, { format: "dot", lines, routine });
    expect(again.match(/id=b\d+/g)).toEqual(parts[1].text?.match(/id=b\d+/g));
  });

  test("a picture too large to lay out is refused, with a way out", async () => {
    const source = longListing(2100, 2100);
    await expect(drawn(source, { view: "calls" })).rejects.toThrow(
      "too many or too long to lay out",
    );
  });

  test("a names file renames variables in the text, and subroutines", async () => {
    const names = JSON.stringify({
      version: 1,
      variables: { I: "row", "A()": "cells", ZZ: "none" },
      functions: { 90: "show", FNR: "twice" },
    });
    const source =
      '10 DEF FNR(X)=X*2:DIM A(3):FOR I=1 TO 3:A(I)=FN R(I):GOSUB 90:NEXT I:END\n90 PRINT "I";A(I):RETURN';
    const { text, diagnostics } = await graph(source, { dialect: "altair", format: "json", names });
    expect(text).toContain("DEF twice(X)=X*2:DIM cells(3)");
    expect(text).toContain("FOR row=1 TO 3:cells(row)=twice(row):GOSUB 90:NEXT row");
    expect(text).toContain('PRINT \\"I\\";cells(row)');
    expect(text).toContain("subroutine 90: show");
    expect(diagnostics.map(({ rule }) => rule)).toEqual(["unknown-name"]);
  });
});

test("a vast tangle gets an overview with few arrows, and is refused as one picture", async () => {
  const tangle = listingOf(SHAPES.tangle, 1500);
  const { text } = await graph(tangle, { dialect: "altair", format: "dot" });
  expect(text.match(/ -> /g)!.length).toBeLessThan(330);
  expect(text).toContain("jumps from");
  const whole = graph(listingOf(SHAPES.tangle, 480), { lines: { from: 0, to: 480 } });
  await expect(whole).rejects.toThrow(/too many or too long to lay out/);
});
