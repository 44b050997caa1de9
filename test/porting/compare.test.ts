import { compare } from "../../packages/api/src/compare.ts";
import { describe, expect, test } from "vitest";
import { sandbox } from "../cli/sandbox.ts";

const NESTED = "10 I=3\n20 FOR K=1 TO I\n30 FOR L=K+1 TO I\n40 PRINT K;L\n50 NEXT L\n60 NEXT K\n";

describe("one listing on two machines", () => {
  test("points at the FOR that starts past its limit", async () => {
    const { difference, causes } = await compare(NESTED, { dialect: "gwbasic", with: "trs80" });
    expect(difference).toMatchObject({ kind: "output", row: 4, rows: [null, { text: " 3  4 " }] });
    expect(causes).toMatchObject([
      {
        kind: "path",
        after: { line: 30, text: "FOR L=K+1 TO I" },
        next: [{ line: 60 }, { line: 40 }],
      },
    ]);
  });

  test("names the first variable that differs, and the first that does so by much", async () => {
    const listing = "10 X=.1\n20 A(2)=INT(10^7)\n30 PRINT A(2)-9999990";
    const { causes } = await compare(listing, { dialect: "mc10", with: "gwbasic" });
    expect(causes).toMatchObject([
      { names: ["X", "X"], isSlight: true, values: [".1", ".1000000015"] },
      {
        names: ["A(2)", "A(2)"],
        values: ["9999999", "10000000"],
        by: 1,
        statements: [{ line: 20 }, { line: 20 }],
      },
    ]);
  });

  test("shares random draws, unless asked not to", async () => {
    const listing = "10 DEF FNR(N)=INT(RND(1)*N)\n20 PRINT FNR(99);FNR(99);INT(RND(0)*99);FNR(99)";
    const options = { dialect: "altair", with: "gwbasic" } as const;
    expect((await compare(listing, options)).same).toBe(true);
    expect((await compare(listing, { ...options, random: "own" })).same).toBe(false);
    const fresh = await compare(listing, { ...options, with: "c64" });
    expect(fresh.difference?.kind).toBe("output");
  });

  test("can ignore spacing and prompts, and says when that would help", async () => {
    const listing = '10 INPUT "N";N\n20 PRINT N;N';
    const options = { dialect: "c64", with: "applesoft" } as const;
    const strict = await compare(listing, { ...options, input: ["2"] });
    expect(strict.difference).toMatchObject({ row: 1, hiddenBy: ["prompts"] });
    const half = await compare(listing, { ...options, input: ["2"], ignore: ["prompts"] });
    expect(half.difference).toMatchObject({ row: 2, hiddenBy: ["spacing"] });
    const loose = await compare(listing, {
      ...options,
      input: ["2"],
      ignore: ["prompts", "spacing"],
    });
    expect(loose.same).toBe(true);
  });

  test("keeps a pocket listing in step with its longhand", async () => {
    const listing =
      '10 "A" INPUT "D",D,F:G=2D:GOSUB "R":PRINT E:END\n20 "R" E=INT(SIN G*100+.5):RETURN';
    const result = await compare(listing, { dialect: "pocket", with: "mc10", input: ["15", "1"] });
    expect(result.causes).toMatchObject([{ names: ["E", "E"], values: ["50", "-99"] }]);
  });

  test("gives a QBasic listing line numbers for an older machine", async () => {
    const listing =
      "again:\nn = n + 1: print n\n50 if n < 3 then goto again\nif n < 5 then n = 5: goto 50";
    expect(await compare(listing, { dialect: "qbasic", with: "c64" })).toMatchObject({
      same: true,
      causes: [],
    });
  });

  test("tells whether native numbers change a program", async () => {
    const options = { dialect: "mc10", with: "native" } as const;
    expect((await compare("10 PRINT 1/4;RND(6)", options)).same).toBe(true);
    expect((await compare("10 PRINT INT(10^7)", options)).same).toBe(false);
    const poked = await compare("10 POKE 16384,INT(10^7)-9999934", options);
    expect(poked.difference?.kind).toBe("screen");
  });

  test("reports an error on one side, and a side that never ends", async () => {
    const failing = await compare("10 X=RND(-1)", { dialect: "c64", with: "trs80" });
    expect(failing).toMatchObject({
      difference: { kind: "ending" },
      sides: [{ end: "end" }, { error: { line: 10 } }],
    });
    const endless = await compare("10 IF (1=1)=1 THEN 10", {
      dialect: "c64",
      with: "applesoft",
      limit: 500,
    });
    expect(endless).toMatchObject({
      same: false,
      sides: [{ end: "end" }, { end: "limit", statements: 500 }],
    });
  });
});

describe("a listing and its port", () => {
  const original = "10 INPUT N\n20 FOR I=1 TO N:GOSUB 50:NEXT:END\n50 E=SIN(I)*100:W(I)=I:RETURN";
  const options = { dialect: "c64", with: "gwbasic", at: [50, 90] as [number, number] } as const;
  const port = (formula: string) => ({
    source: `10 INPUT "GO";A$\n20 FOR J=1 TO VAL(MID$(A$,2)):GOSUB 90:NEXT:END\n90 A(5)=${formula}:V(J)=J:RETURN`,
    input: ["X3"],
  });

  test("compares values as a line is left, each side with its own input", async () => {
    const watching = { ...options, input: ["3"], watch: ["W()=V()", "E=A(5)"], tolerance: 1e-5 };
    expect(await compare(original, { ...watching, other: port("SIN(J)*100") })).toMatchObject({
      same: true,
      passes: 3,
    });
    const { difference } = await compare(original, { ...watching, other: port("SIN(J^2)*100") });
    expect(difference).toMatchObject({
      kind: "watch",
      pass: 2,
      names: ["E", "A(5)"],
      statements: [{ line: 50 }, { line: 90 }],
    });
  });

  test("does not call it agreement when nothing was compared", async () => {
    const result = await compare(original, {
      ...options,
      input: [],
      watch: ["E=A(5)"],
      other: port("1"),
    });
    expect(result.difference).toEqual({ kind: "passes", passes: [0, 3] });
  });
});

describe("the command", () => {
  test("prints the place, and exits with 1", () => {
    const { ungoto } = sandbox({ "pairs.bas": NESTED.replace("I=3", "INPUT I") });
    const { status, stdout } = ungoto("compare pairs.bas --dialect gwbasic --with trs80", "3\n");
    expect(stdout).toContain("The paths part at line 30: FOR L=K+1 TO I");
    expect(status).toBe(1);
  });

  test("refuses a side that it does not know", () => {
    const { status, stderr } = sandbox({ "a.bas": NESTED }).ungoto(
      "compare a.bas --with zx81:b.bas",
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining("--with takes DIALECT")]);
  });
});
