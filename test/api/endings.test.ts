import { convert, DIALECTS, run, type Dialect } from "@ungoto/api";
import { makePlayable } from "../../packages/api/src/page/make-playable.ts";
import { siteAt } from "../../packages/api/src/page/playable.ts";
import { meaningOf } from "../../packages/api/src/report/meanings.ts";
import { framesOf } from "../../packages/api/src/report/stack-frames.ts";
import { asDataUrl } from "../../packages/api/src/run/link-program.ts";
import { ListingMap } from "../../packages/api/src/run/listing-map.ts";
import * as gwbasic from "@ungoto/runtime/gwbasic";
import * as qbasic from "../../packages/runtime/src/qbasic.ts";
import * as trs80 from "@ungoto/runtime/trs80";
import { dialectOf } from "../../packages/syntax/src/dialects/registry.ts";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { play } from "../runtime/play.ts";

const RUNTIME = "packages/runtime/src";

describe("an error is explained", () => {
  test.each<[Dialect, string, string]>([
    ["altair", "INPUT I:PRINT A(I)", "A(11) is past DIM A(10)."],
    ["c64", 'INPUTI:DIMB$(3,4):LETB$(1,I)="X":PRINTB$(1,1)', "B$(1,11) is past DIM B$(3,4)."],
    ["mc10", "INPUT B(20):PRINT B(1)", "B(20) is past DIM B(10)."],
    ["trs80", "INPUT I:DIM A(2,2):PRINT A(I)", "A(11) has too few subscripts for DIM A(2,2)."],
    [
      "gwbasic",
      "OPTION BASE 1:DIM A(5):INPUT I:PRINT A(I-11)",
      "A(0) is before the start of DIM A(1 TO 5).",
    ],
    [
      "applesoft",
      "INPUT I:PRINT CHR$(I*30)",
      "330 is not a value that can be used here. It must be from 0 to 255.",
    ],
    [
      "mc10",
      "READ A,B\n20 DATA 1,X",
      'The item "X" cannot be read into this variable. It is in line 20.',
    ],
    ["altair", "READ A,B,C:DATA 1,2", "READ has used up all the DATA: 2 in all."],
    ["altair", "ON 2 GOTO 10,500", "There is no line 500."],
    ["c64", "A=(1+", "Expected a value, but found the end of the line."],
    ["qbasic", "DIM a(-2 TO 5):INPUT i:PRINT a(i)", "a(11) is past DIM a(-2 TO 5)."],
    [
      "qbasic",
      "INPUT i:a%=i*4000:PRINT a%",
      "44000 is too large for the machine to hold here. It must be",
    ],
    ["altair", "INPUT I:PRINT 1E38*I", "1.1E+39 is too large"],
    [
      "gwbasic",
      "INPUT I:PRINT SQR(-I)",
      "-11 is not a value that can be used here. It must be 0 or more.",
    ],
    ["gwbasic", 'OPEN "I",1,"SCORES"', 'There is no file "SCORES".'],
    ["trs80", "ERROR 99", "The program's own ERROR statement raised code 99."],
    ["pocket", "INPUT A:PRINT 1/(A-11)", "1 is divided by zero."],
    ["ecma55", "RETURN\n20 END", "RETURN was reached, but there is no GOSUB to go back to."],
  ])("%s: %s", async (dialect, code, words) => {
    const { explanation, errorText } = await run(`10 ${code}`, { dialect, input: ["11"] });
    expect(explanation).toContain(words);
    expect(errorText).toBe(`10 ${code.split("\n")[0]}`);
  });
});

test("every message of every machine has plain words", async () => {
  const messages = DIALECTS.flatMap((name) => Object.values(dialectOf(name).errors));
  for (const { program, raise } of [gwbasic, qbasic, trs80]) {
    for (let code = 1; code < 100; code++) {
      messages.push((await play(program(() => raise(code)))).error?.message);
    }
  }
  for (const file of readdirSync(RUNTIME, { recursive: true, encoding: "utf8" })) {
    const source = file.endsWith(".ts") ? readFileSync(join(RUNTIME, file), "utf8") : "";
    for (const [, message] of source.matchAll(/\b(?:fail|BasicError)\(\s*"([^"]+)"/g))
      messages.push(message);
  }
  expect(new Set(messages).size).toBeGreaterThan(100);
  expect([...new Set(messages)].filter((message) => !meaningOf(message))).toEqual([]);
});

test("a stack is read in the words of each engine", () => {
  const v8 =
    "Error: SN\n    at a:b:1:2\n    at async f (file:///x%20(1).ts:3:4)\n    at <anonymous>";
  expect(framesOf(`${v8}\ng@${asDataUrl("a = 1", "blob:y")}:5:6\n@[native code]`)).toEqual([
    { file: "a:b", line: 1, column: 1 },
    { file: "file:///x%20(1).ts", line: 3, column: 3 },
    { file: "blob:y", line: 5, column: 5 },
  ]);
});

test("a map that has its lines as names still gives them", () => {
  const map = { version: 3, sources: ["a.bas"], names: ["30"], mappings: "AAAA;AAEAA" };
  const frames = [1, 2].map((line) => ({ line, column: 0 }));
  expect(new ListingMap(JSON.stringify(map)).siteOf(frames)?.where).toBe("line 30");
});

test("a page knows the BASIC behind each place in its code", async () => {
  const result = await convert("10 INPUT A\n20 PRINT 1;SQR(A)", { dialect: "altair" });
  const rows = result.code.split("\n");
  const row = rows.findIndex((text) => text.includes("sqr("));
  const site = siteAt(makePlayable(result, ""), row + 1, rows[row].indexOf("sqr("));
  expect(site).toEqual({ where: "line 20", line: 20, text: "20 PRINT 1;SQR(A)", column: 11 });
});

test.each<[Dialect, string | undefined]>([
  ["altair", "BREAK IN 40"],
  ["c64", "BREAK IN 40"],
  ["applesoft", "BREAK IN 40"],
  ["mc10", "BREAK IN 40"],
  ["trs80", "Break in 40"],
  ["gwbasic", "Break in 40"],
  ["qbasic", "Break in 40"],
  ["ecma55", undefined],
])("STOP in %s says %s, and not in the output", async (dialect, words) => {
  const listing = "10 GOSUB 30\n20 GOTO 60\n30 IF 1=2 THEN 50\n40 STOP\n50 RETURN\n60 END";
  const { end, output, stop } = await run(listing, { dialect });
  expect([end, output, stop]).toEqual(["end", "", words]);
});

test("a STOP that is not taken says nothing, even in the last line", async () => {
  const answered = (answer: string) =>
    run("10 INPUT A:IF A THEN STOP", { dialect: "c64", input: [answer] });
  expect([(await answered("0")).stop, (await answered("1")).stop]).toEqual([
    undefined,
    "BREAK IN 10",
  ]);
});

describe("runaway recursion is out of memory", () => {
  test.each<[Dialect, string]>([
    ["gwbasic", "10 SOUND 100,1:GOSUB 10"],
    [
      "gwbasic",
      "10 GOSUB 20:END\n20 BEEP:IF RND<2 THEN GOSUB 30\n25 RETURN\n30 GOSUB 20:PRINT:RETURN",
    ],
    ["mc10", "10 FOR I=1 TO 100:NEXT:GOSUB 10"],
    [
      "qbasic",
      "S 1\nSUB S(n)\nDIM a(30000)\na(n MOD 5) = 1\nIF n THEN S n + 1\nPRINT a(1)\nEND SUB",
    ],
  ])("%s: %j", async (dialect, listing) => {
    const { explanation } = await run(listing, { dialect });
    expect(explanation).toBe(meaningOf("outOfMemory")?.plain);
  });

  test("in the line that calls a ring of functions", async () => {
    const listing = "10 DEF FNA(X)=FNB(X)+1\n20 DEF FNB(X)=FNA(X)*2\n30 PRINT FNA(1)";
    expect((await run(listing, { dialect: "altair" })).error).toEqual({ message: "OM", line: 30 });
  });

  test("but calls that come back leave no trace", async () => {
    const listing = `10 FOR I=1 TO 20:N=1000:GOSUB 30:NEXT:PRINT "OK"\n20 END
      30 SOUND 100,1:N=N-1:IF N THEN GOSUB 30:C=C+1\n40 RETURN`;
    expect((await run(listing, { dialect: "gwbasic" })).output).toBe("OK\n");
  });

  test("a tail call is counted too, since WebKit makes it a jump", async () => {
    const { code } = await convert("10 PRINT:GOSUB 10", { dialect: "altair" });
    expect(code).toContain("return nestedCall(");
  });
});

describe("a loop that does nothing for ever waits", () => {
  test.each<[Dialect, string]>([
    ["pocket", "100 GOTO 100"],
    ["ecma55", "10 REM\n20 GOTO 10\n30 END"],
    ["c64", "10 FOR I=0 TO 1 STEP 0:NEXT"],
    ["trs80", "10 INPUT A\n20 IF A=1 THEN 20"],
    ["mc10", "10 FOR I=1 TO 100:NEXT:GOTO 10"],
    ["applesoft", "10 GOSUB 20:GOTO 10\n20 RETURN"],
    ["gwbasic", "10 WHILE 1:WEND"],
    ["qbasic", "INPUT a\nDO\nLOOP UNTIL a"],
  ])("%s: %j", async (dialect, listing) => {
    expect((await convert(listing, { dialect })).code).toContain("await idleMoment();");
  });

  test.each(["10 IF RND(1)<.9 THEN 10", "10 INPUT A\n20 A=A-1:IF A THEN 20", "10 PRINT:GOTO 10"])(
    "but not %j",
    async (listing) => {
      expect((await convert(listing, { dialect: "altair" })).code).not.toContain("idleMoment");
    },
  );
});
