import { convert, DIALECTS, InputError, list, run } from "@ungoto/api";
import { describe, expect, test } from "vitest";

const ALTAIR = { dialect: "altair" } as const;

test("typed lines are echoed, and the run ends when they run out", async () => {
  expect(await run("10 INPUT N:PRINT N*2:GOTO 10", { ...ALTAIR, input: ["4"] })).toEqual({
    dialect: "altair",
    output: "? 4\n 8 \n? ",
    end: "input",
  });
});

test.each(DIALECTS)("%s runs", async (dialect) => {
  const { output, end } = await run("10 PRINT 6*7", { dialect });
  expect([Number(output), end]).toEqual([42, "end"]);
});

describe("an error names its BASIC line", () => {
  test.each([
    [
      "in a chain of tests that share a row",
      "10 INPUT A\n20 IF A>0 THEN 50\n30 IF SQR(A)>1 THEN 50\n40 PRINT 1\n50 END",
      "FC",
      30,
    ],
    ["in a subroutine", "10 INPUT A:GOSUB 30:GOSUB 30\n20 END\n30 PRINT LOG(A):RETURN", "FC", 30],
    ["that calls a function", "10 DEF FNA(X)=SQR(X)\n20 INPUT A\n30 PRINT FNA(A)", "FC", 30],
    ["after a wait for input", "10 INPUT A\n20 INPUT B", "OV", 20],
    ["of bad DATA", "10 READ A:PRINT A\n20 DATA X", "SN", 20],
    [
      "of runaway recursion",
      "10 INPUT A:GOSUB 20:END\n20 IF A THEN GOSUB 20:PRINT\n30 RETURN",
      "OM",
      20,
    ],
    ["of a huge DIM", "10 PRINT\n20 DIM A(30000,30000,30000):PRINT A(1,1,1)", "OM", 20],
  ])("%s", async (_, listing, message, line) => {
    const result = await run(listing, { ...ALTAIR, input: ["-1", "1E99"] });
    expect([result.end, result.error]).toEqual(["error", { message, line }]);
  });
});

test("runs are repeatable, even many at once, and a seed changes them", async () => {
  const draw = async (seed?: number) => (await run("10 PRINT RND(1)", { ...ALTAIR, seed })).output;
  const outputs = await Promise.all(Array.from({ length: 18 }, () => draw()));
  expect(new Set(outputs)).toEqual(new Set([" .245121 \n"]));
  expect(await draw(7)).toBe(await draw(7));
  expect(await draw(7)).not.toBe(outputs[0]);
});

test("a signal stops a tight loop, and later runs are unharmed", async () => {
  const signal = AbortSignal.timeout(300);
  await expect(run("10 GOTO 10", { signal })).rejects.toMatchObject({ name: "TimeoutError" });
  expect((await run("10 PRINT 1")).output).toBe(" 1 \n");
});

test("a signal stops a loop round RUN, where Node can lose a request to stop", async () => {
  const listing = '10 IF A$="" THEN 30\n20 A$=INKEY$:IF A$="" THEN 10\n30 RESTORE:RUN';
  for (let attempt = 0; attempt < 12; attempt++) {
    const signal = AbortSignal.timeout(250);
    const running = run(listing, { dialect: "mc10", signal });
    await expect(running).rejects.toMatchObject({ name: "TimeoutError" });
  }
});

test("CHAIN hands COMMON to a program on the disk, whose errors name its own lines", async () => {
  const files = { "two.bas": '600 PRINT "SKIPPED"\n700 PRINT A$\n710 PRINT SQR(-1)' };
  const listing = '10 COMMON A$:A$="TWO":PRINT "ONE":CHAIN "TWO",700';
  const result = await run(listing, { dialect: "gwbasic", files });
  expect([result.output, result.error?.line]).toEqual(["ONE\nTWO\n", 710]);
});

test("text that looks like the runtime's import stays text", async () => {
  const text = '} from "ungoto/runtime/altair";';
  const listing = `10 REM ${text}\n20 PRINT "import.meta %41 #"`;
  expect((await run(listing, ALTAIR)).output).toBe("import.meta %41 #\n");
});

test("patches are typed over the listing, and diagnostics name the right file", async () => {
  const patches = ["20", { name: "fix.bas", content: "30 A=)" }];
  const options = { ...ALTAIR, fileName: "game.bas", patches };
  expect((await list("10 PRINT\n20 END", options)).text).toBe("10 PRINT\n30 A=)\n");
  const { diagnostics } = await convert("10 PRINT\n20 END", options);
  expect(diagnostics).toMatchObject([{ rule: "syntax-error", place: { file: "fix.bas", row: 1 } }]);
});

test("results are plain data, and say why a dialect was chosen", async () => {
  const result = await convert("10 PRINT 1");
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  expect(result.detection).toBeTypeOf("string");
});

test("bad input and bad options are refused", async () => {
  await expect(convert("")).rejects.toBeInstanceOf(InputError);
  await expect(convert(7 as never)).rejects.toThrow("a string or a Uint8Array");
  await expect(convert("10 END", { numbers: "fast" as never })).rejects.toThrow("exact, native");
  await expect(list("10 END", { dialect: "cobol" as never })).rejects.toThrow("cobol");
  await expect(run("10 END", { input: "1\n2" as never })).rejects.toThrow("array of strings");
});
