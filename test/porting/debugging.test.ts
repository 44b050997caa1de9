import { run, type RunOptions } from "../../packages/api/src/run.ts";
import { formatEvent } from "../../packages/api/src/run/probe/debug-observer.ts";
import { describe, expect, test } from "vitest";
import { sandbox } from "../cli/sandbox.ts";

async function shown(listing: string, options: RunOptions) {
  const { events = [] } = await run(listing, { dialect: "altair", ...options });
  return events.map((event) => formatEvent(event).trim());
}

const SORT = `10 INPUT "NAME";N$
20 DIM W(20):N=3
30 INPUT "MOVE";M:GOSUB 100:GOTO 30
100 FOR I=1 TO N:FOR J=1 TO N
110 IF W(I)>W(J) THEN K=W(I):W(I)=W(J):W(J)=K
120 NEXT J,I
130 W(20)=1:RETURN`;

describe("trace", () => {
  test("shows each line as it runs, and where NEXT and RETURN come back to", async () => {
    const listing = "10 FOR I=1 TO 2:GOSUB 40:A=1\n20 NEXT\n30 END\n40 RETURN";
    const pass = ["40 RETURN", "10 ... A=1"];
    expect(await shown(listing, { trace: "10,40-" })).toEqual([
      ...["10 FOR I=1 TO 2:GOSUB 40:A=1", ...pass, "10 ... GOSUB 40:A=1", ...pass],
    ]);
  });

  test("leaves an error its line, and a handler its work", async () => {
    const listing =
      "10 ON ERROR GOTO 40\n20 A(11)=1:PRINT ERL\n30 ON ERROR GOTO 0:A(12)=1\n40 PRINT ERL:RESUME NEXT";
    const { events, ...traced } = await run(listing, {
      dialect: "gwbasic",
      trace: "all",
      watch: ["A()"],
    });
    expect(traced).toEqual(await run(listing, { dialect: "gwbasic" }));
    expect(events).toContainEqual(expect.objectContaining({ line: 40 }));
  });
});

describe("watch", () => {
  test("sees LET, FOR, READ, INPUT and CLEAR, but no store of the same value", async () => {
    const listing = "10 A=1:A=1:FOR A=2 TO 2:NEXT\n20 READ A:INPUT A:CLEAR:DATA .1";
    expect(await shown(listing, { watch: ["A"], input: ["7"] })).toEqual([
      ...["A = 1 (was 0) in 10", "A = 2 (was 1) in 10", "A = 3 (was 2) in 10"],
      ...["A = .1 (was 3) in 20", "A = 7 (was .1) in 20", "A = 0 (was 7) cleared"],
    ]);
  });

  test("names an element by the subscripts that it had, and evaluates them once", async () => {
    const listing = '10 I=1.5:INPUT W$(I),I\n20 W$(INT(RND(1)*5)+5)="B":PRINT RND(1)';
    const options = { dialect: "altair" as const, input: ["A,3"] };
    const watched = await run(listing, { ...options, watch: ["w$()"] });
    expect(watched.events).toMatchObject([{ name: "W$(1)", to: '"A"' }, { to: '"B"' }]);
    expect(watched.output).toBe((await run(listing, options)).output);
  });

  test("sees a pocket variable under both of its names", async () => {
    const changes = await shown("10 E=1:I=5:A(I)=2:F=3", { dialect: "pocket", watch: ["E"] });
    expect(changes).toEqual(["E = 1 (was 0) in 10", "A(5) = 2 (was 1) in 10"]);
  });

  test("follows a name into every procedure, and tries a label", async () => {
    const listing =
      "DIM w(2, 2)\nn = 1\nTwice n\nEND\nFill:\nw(1, 2) = n: RETURN\nSUB Twice (k)\nk = k * 2\nEND SUB";
    expect(await shown(listing, { dialect: "qbasic", watch: ["k"], trace: "8" })).toEqual(
      expect.arrayContaining(["8 k = k * 2", "k = 2 (was 1) in 8"]),
    );
    const { trial } = await run(listing, { dialect: "qbasic", gosub: "Fill", set: ["n = n + 3"] });
    expect(trial?.changes).toEqual([{ name: "w(1,2)", from: "0", to: "5" }]);
  });

  test("shows all the digits of QBasic's wider types", async () => {
    const options = { dialect: "qbasic" as const, watch: ["d#", "n&", "s"] };
    const { events } = await run("d# = 1 / 3#: n& = 1073741825: s = .1", options);
    expect(events).toMatchObject([{ to: ".3333333333333333" }, { to: "1073741825" }, { to: ".1" }]);
  });

  test("reads names as the machine does", async () => {
    expect(await shown("10 SPEED=2:W(1)=1:W(2)=2", { watch: ["SP", "W(2)"] })).toEqual([
      ...["SPEED = 2 (was 0) in 10", "W(2) = 2 (was 0) in 10"],
    ]);
    const typed = "10 DEFINT N:N=2.6:D#=1#/3:K%=0:SWAP N,K%";
    expect(await shown(typed, { dialect: "gwbasic", watch: ["N", "D#"] })).toEqual([
      ...["N = 3 (was 0) in 10", "D# = .3333333333333333 (was 0) in 10", "N = 0 (was 3) in 10"],
    ]);
  });
});

describe("a trial of one subroutine", () => {
  const options = { dialect: "altair" as const, gosub: 100, set: ["W(1)=2", "W(2)=9:W(3)=4"] };

  test("runs after the DIM that it needs, and gives what changed", async () => {
    const { trial, output } = await run(SORT, { ...options, input: ["AL", "1"], until: 130 });
    expect(output).toBe("NAME? AL\n");
    expect(trial?.changes.filter(({ name }) => name.startsWith("W"))).toEqual([
      { name: "W(1)", from: "2", to: "9" },
      { name: "W(2)", from: "9", to: "4" },
      { name: "W(3)", from: "4", to: "2" },
    ]);
  });

  test("is not made when the set-up runs out of input", async () => {
    expect(await run(SORT, options)).toMatchObject({ end: "input", trial: undefined });
  });

  test("is not bound by what was proved of the listing's own calls", async () => {
    const listing = "10 N=1:GOSUB 20:END\n20 IF N>5 THEN M=A(N)\n30 RETURN";
    const result = await run(listing, { dialect: "altair", gosub: 20, set: ["N=11"] });
    expect(result).toMatchObject({
      error: { message: "BS", line: 20 },
      trial: { finished: false },
    });
  });

  test("can start where the user says", async () => {
    const listing = "10 A=1\n20 A=2\n30 END\n40 B=A:RETURN";
    const { trial } = await run(listing, { dialect: "altair", gosub: 40, setupTo: 20 });
    expect(trial).toEqual({ finished: true, changes: [{ name: "B", from: "0", to: "1" }] });
  });
});

test.each<[RunOptions, string]>([
  [{ watch: ["Q"] }, "Cannot watch Q: the listing has no variable Q."],
  [{ watch: ["W"] }, "The array is W()."],
  [{ watch: ["I+1"] }, "Name a variable, an element or an array"],
  [{ trace: "20-10" }, 'Cannot trace "20-10"'],
  [{ trace: "500-" }, "has no such line"],
  [{ gosub: 99 }, "There is no line 99."],
  [{ gosub: 131 }, "There is no line 131."],
  [{ gosub: 100, until: 5 }, "has no line 5."],
  [{ gosub: 100, set: ['N="A"'] }, 'Cannot set N="A".'],
  [
    { gosub: 100, set: ["W(21)=1"], input: ["AL"] },
    "Cannot set W(21)=1. The machine's error is: BS",
  ],
])("refuses %j", async (options, message) => {
  await expect(run(SORT, { dialect: "altair", ...options })).rejects.toThrow(message);
});

test("the command traces on standard error, and reports a trial on standard output", () => {
  const { ungoto } = sandbox({ "sort.bas": SORT });
  const args = "run sort.bas --dialect altair --gosub 130 --set N=2 --trace 130 --watch W()";
  expect(ungoto(args, "AL\n")).toEqual({
    status: 0,
    stdout: "NAME? AL\n\nGOSUB 130 changed:\n    W(20) = 1 (was 0)\n",
    stderr: "130 W(20)=1:RETURN\n    W(20) = 1 (was 0) in 130\n",
  });
});

test("the command records a game, but not over its listing", () => {
  const { ungoto, read } = sandbox({ "sort.bas": SORT });
  expect(ungoto("run sort.bas --record sort.bas").status).toBe(2);
  ungoto("run sort.bas --record game.jsonl", "AL\n");
  expect([read("sort.bas"), read("game.jsonl")]).toEqual([SORT, expect.stringContaining('"AL"')]);
});
