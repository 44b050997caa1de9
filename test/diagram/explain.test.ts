import { explain } from "@ungoto/api/explain";
import { describe, expect, test } from "vitest";
import { explained, listing, MAZE } from "./listings.ts";

async function outline(lines: string) {
  return (await explained(lines)).regions.map(({ depth, kind, lines: { from, to } }) => {
    return `${">".repeat(depth)}${kind} ${from}-${to}`;
  });
}

async function pseudocode(lines: string, options = {}) {
  const [main] = (await explained(lines, options)).pseudocode;
  return main.steps.map(({ depth, text }) => "  ".repeat(depth) + text);
}

describe("the outline", () => {
  test.each([
    [
      "a loop takes the PRINT that ends its row",
      '10 FOR I=1 TO 3 / 20 PRINT "*"; / 30 NEXT I / 40 PRINT / 50 PRINT I',
      ["loop 10-40", "sequence 50-50"],
    ],
    [
      "ifs, elses and chains of tests are no tangle",
      "10 INPUT A,B / 20 IF A THEN 50 / 30 IF B THEN 50 / 40 PRINT 1:GOTO 60 / 50 PRINT 2 / 60 PRINT 3",
      ["sequence 10-60"],
    ],
    [
      "a jump to a test at the bottom is a plain loop",
      "10 INPUT A:GOTO 30 / 20 A=A-1 / 30 IF A>0 THEN 20 / 40 PRINT",
      ["sequence 10-10", "loop 20-30", "sequence 40-40"],
    ],
    [
      "a GOTO back to a FOR is a loop round it",
      "10 FOR I=1 TO 3 / 20 NEXT I / 30 GOTO 10",
      ["loop 10-30", ">loop 10-20"],
    ],
    [
      "a loop with two ways in",
      "10 INPUT A:IF A THEN 30 / 20 A=A+1 / 30 A=A*2:IF A<9 THEN 20 / 40 PRINT",
      ["sequence 10-10", "tangle 20-30", "sequence 40-40"],
    ],
    [
      "a GOSUB that never returns can close a loop",
      "10 PRINT / 20 INPUT A / 30 GOSUB 20",
      ["sequence 10-10", "loop 20-30"],
    ],
    [
      "loops that overlap",
      "10 INPUT A / 20 INPUT B / 30 IF A THEN 10 / 40 IF B THEN 20 / 50 PRINT",
      ["tangle 10-40", ">loop 20-40", "sequence 50-50"],
    ],
    [
      "jumps that cross",
      "10 INPUT A,B:IF A THEN 40 / 20 PRINT 1:IF B THEN 40 / 30 PRINT 2:GOTO 50 / 40 PRINT 3 / 50 FOR I=1 TO 2:NEXT",
      ["tangle 10-40", "loop 50-50"],
    ],
    [
      "subroutines that share a loop",
      "10 GOSUB 30:GOSUB 40:END / 30 PRINT / 40 INPUT A:IF A THEN 30 / 50 RETURN",
      ["sequence 10-10", "tangle 30-40", "sequence 50-50"],
    ],
    [
      "dead code",
      "10 END / 20 PRINT / 30 DATA 1",
      ["sequence 10-10", "unreachable 20-20", "data 30-30"],
    ],
  ])("%s", async (_, lines, expected) => {
    expect(await outline(lines)).toEqual(expected);
  });

  test("a tangle has its entries, loop-back targets and exits", async () => {
    const { regions } = await explained(MAZE);
    expect(regions.filter(({ structured }) => !structured)).toMatchObject([
      {
        lines: { from: 210, to: 760 },
        entries: [{ line: 270, from: [130] }],
        loopsBackTo: [210, 260, 270, 280, 310],
        exits: [{ line: 800, from: [470, 560, 670, 760] }],
      },
    ]);
    expect(regions[1].summary).toMatch(
      /^a loop that repeats until the input is good: it asks for width and height until width>=2 and/,
    );
  });

  test("a tangle's flags are those of its pseudocode", async () => {
    const work = (line: number) =>
      Array.from({ length: 12 }, (_, at) => `${line + at} INPUT A:IF A=${at} THEN 900`);
    const lines = [
      "10 INPUT A:IF A THEN 200",
      ...work(100),
      "150 IF A>50 THEN 800",
      ...work(200),
      "250 IF A>60 THEN 700",
      "300 GOTO 100",
      "700 PRINT 1:GOTO 900",
      "800 PRINT 2",
      "900 PRINT 3",
    ];
    const { regions, pseudocode: procedures } = await explained(lines.join("\n"));
    const flags = regions.flatMap((region) => region.flags ?? []);
    expect(flags).not.toEqual([]);
    for (const { name } of flags) expect(JSON.stringify(procedures)).toContain(`Set ${name} to`);
  });

  test("a loop that also counts is no check of input", async () => {
    const { regions } = await explained("10 INPUT A:T=T+A / 20 IF A<>0 THEN 10 / 30 PRINT T");
    expect(regions[0].summary).toBe("a loop that repeats until A=0");
  });
});

describe("pseudocode", () => {
  test("says loops and choices in words, with their lines", async () => {
    const lines =
      '10 INPUT "";H / 20 X=INT(RND(1)*H+1) / 30 FOR I=1 TO H / 40 IF I=X THEN 60 / 50 PRINT "#";:GOTO 70 / 60 PRINT " "; / 70 NEXT I / 80 PRINT:PRINT / 90 H=H-2:IF H>0 THEN 90';
    expect((await explain(listing(lines), { dialect: "altair" })).text).toContain(`
  10         Ask for H
  20         Set X to a random whole number from 1 to H
  30-70      Repeat with I from 1 to H (at least once)
  40           Print " " if I=X, otherwise "#" and stay on the line
  80         Start 2 new lines
  90         Repeat
  90           Subtract 2 from H
  90         ... while H>0
`);
  });

  test("turns a test round without changing its sense", async () => {
    const lines = "10 INPUT A,B / 20 IF A=1 OR B>2 AND A<B THEN 40 / 30 PRINT (A+B)*2 / 40 END";
    expect(await pseudocode(lines)).toContain("If A<>1 and (B<=2 or A>=B)");
  });

  test("shows an error trap once, and quotes commands", async () => {
    const lines =
      "10 ON ERROR GOTO 90 / 20 INPUT A / 30 SWAP A,B / 40 PRINT SQR(B) / 50 END / 90 RESUME NEXT";
    const steps = await pseudocode(lines, { dialect: "gwbasic" });
    expect(steps[0]).toBe("From now on, whenever there is an error");
    expect(steps.filter((step) => !step.startsWith(" ")).slice(1)).toEqual([
      "Ask for A",
      "Do SWAP A,B",
      "Print SQR(B)",
    ]);
  });

  test("gives each use of a variable the name chosen for it", async () => {
    const names = '{ "version": 1, "variables": { "X@10": "age", "X@30": "size" } }';
    const lines = "10 INPUT X / 20 PRINT X+1 / 30 X=RND(1) / 40 PRINT X";
    expect(await pseudocode(lines, { names })).toEqual([
      "Ask for age",
      "Print age+1",
      "Set size to RND(1)",
      "Print size",
    ]);
  });
});

describe("variables", () => {
  const PROGRAM = `
    10 DIM W(9),V(9):INPUT H:P=3.5:U=1:READ D:DATA 4
    20 Z=0:C=1:FOR I=1 TO 5:R=INT(RND(1)*9+1)
    30 W(R)=C:C=C+1:T=T+H:Q=0:V(R)=2
    40 IF H>I THEN Q=1:Z=1:V(R)=3
    50 IF Q=1 THEN V(R)=1
    60 NEXT I:IF Z=1 THEN PRINT W(R);V(R);T;P;N;D`;

  test.each([
    ["I", ["loop index"], "only 1 to 6"],
    ["C", ["counter"], "whole numbers from 1 up"],
    ["T", ["running total"], "any number"],
    ["Q", ["flag"], "only 0 or 1"],
    ["Z", ["flag", "flag that is only ever set"], "only 0 or 1"],
    ["R", ["random choice", "subscript"], "only 1 to 9"],
    ["H", ["input"], "any number"],
    ["P", ["constant"], "only 3.5"],
    ["D", ["constant", "data"], "only 4"],
    ["U", ["never read"], "only 1"],
    ["N", ["never set"], "only 0"],
    ["V()", [], "only 0 to 3"],
  ])("%s is %s", async (name, roles, values) => {
    const { variables } = await explained(PROGRAM);
    expect(variables.find((each) => each.name === name)).toMatchObject({ roles, values });
  });

  test("an array has its places, its source and its subscript", async () => {
    const array = (await explained(PROGRAM)).variables.find(({ name }) => name === "W()");
    expect(array).toMatchObject({ set: [30], read: [60] });
    expect(array?.summary).toMatch(/Only ever given count\..*Its subscript is R\./);
  });

  test("a flag that a restart lowers is not called only ever set", async () => {
    const { variables } = await explained("10 Z=0:INPUT A:IF A THEN Z=1 / 20 IF Z THEN 10");
    expect(variables.at(-1)?.roles).toEqual(["flag"]);
  });
});

test("a subroutine reads and changes what those that it calls do", async () => {
  const { subroutines } = await explained(
    "10 INPUT A:GOSUB 100 / 20 GOSUB 100:GOTO 10 / 100 B=A:GOSUB 200:IF B THEN 10 / 110 RETURN / 200 C(1)=B:RETURN",
  );
  expect(subroutines).toMatchObject([
    {
      line: 100,
      callers: [10, 20],
      calls: [200],
      reads: ["A", "B"],
      changes: ["B", "C()"],
      escapesTo: [10],
    },
    { line: 200, callers: [100], reads: ["B"], changes: ["C()"], escapesTo: [] },
  ]);
});

test("the listing's text stays text in Markdown, and JSON is the explanation", async () => {
  const source = '10 A$="<b>|*x*":PRINT "````";A$';
  const { text } = await explain(source, { dialect: "altair", format: "markdown" });
  expect(text).toContain('"\\<b\\>\\|\\*x\\*"');
  expect(text).toContain("`````text\n");
  const json = await explain(source, { dialect: "altair", format: "json" });
  expect(JSON.parse(json.text)).toEqual(json.explanation);
});
