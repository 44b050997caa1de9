import { check, convert, run } from "@ungoto/api";
import { formatNumber } from "../../packages/runtime/src/ecma55/format.ts";
import { describe, expect, it } from "vitest";
import { complaintsAbout } from "../emit/checkers.ts";
import { listingOf, outcomeOf } from "../pocket/support.ts";

const dialect = "ecma55";
const AGAIN = "Invalid reply; type it again";

const CASES: Record<string, [lines: string, shown: string, input?: string[]][]> = {
  declarations: [
    [
      "GOTO 50 | OPTION BASE 1 | DIM A(20) | DEF FNP=3 | LET A(20)=FNP | PRINT A(19.5) | LET A(0)=1",
      "3 ?Subscript out of range IN 70",
    ],
    ["FOR I=1 TO 2 | DIM A(3) | LET A(3)=A(3)+I | NEXT I | PRINT A(3)", "3"],
    ["INPUT N | DIM A(N) | LET A(N)=4 | PRINT A(N)", "? 30 4", ["30"]],
  ],
  control: [
    ["LET I=5 | FOR I=9 TO I | PRINT 0 | NEXT I | PRINT I", "9"],
    ["READ S | FOR I=1 TO 1 STEP S | LET N=N+1 | IF N=3 THEN 60 | NEXT I | PRINT N | DATA 0", "3"],
    ["ON 1.5 GO TO 10,20 | PRINT 1 | ON 2.5 GOTO 10,20", "1 ?ON index out of range IN 30"],
  ],
  exceptions: [
    ["LET A=-1/Z | PRINT A", "Warning: division by zero -1.797693E+308"],
    [
      "LET A=1E999 | READ B | PRINT A-B;1E-999 | DATA 2E999",
      "Warning: overflow Warning: overflow 0 0",
    ],
    [
      "PRINT SGN(0^(-1)) | PRINT (-8)^.5",
      "Warning: zero to a negative power 1 ?Negative number to a fractional power IN 20",
    ],
    ["READ A | DATA X", "?String read into a number IN 20"],
  ],
  INPUT: [
    [
      "INPUT A,B$ | PRINT A;B$",
      `? 1 ${AGAIN} ? 1,A?B ${AGAIN} ? 1E999,A ${AGAIN} ? 2, "A,B" 2 A,B`,
      ["1", "1,A?B", "1E999,A", '2, "A,B"'],
    ],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  it.each(cases)("%s", async (lines, shown, input) => {
    expect(await outcomeOf(lines, { dialect, input })).toBe(shown);
  });
});

it("does not call a declaration unreachable", async () => {
  const lines = "GOTO 40 | DIM A(20) | DEF FNP=3 | INPUT A(20) | PRINT A(20)+FNP | END";
  const findings = await check(listingOf(lines), { dialect });
  expect(findings.filter(({ severity }) => severity !== "info")).toEqual([]);
});

it("lays out zones, TAB and the margin", async () => {
  const lines = 'PRINT "A",,,,"B","C" | PRINT "AB";TAB (2);"C";TAB(84) | PRINT TAB(79);"XYZ"';
  const { output } = await run(listingOf(lines), { dialect });
  const rows = [`${"A".padEnd(64)}B`, "C", "AB", " C ", " ".repeat(78), "XYZ", ""];
  expect(output.split("\n")).toEqual(rows);
});

it.each([
  [0, " 0 "],
  [-1234567, "-1234567 "],
  [12345678, " 1.234568E+7 "],
  [9999999.6, " 1.E+7 "],
  [0.0000012, " .0000012 "],
  [0.00000123, " 1.23E-6 "],
  [12.5, " 12.5 "],
])("prints %d as %j", (value, shown) => {
  expect(formatNumber(value)).toBe(shown);
});

it("keeps a helper only where an exception is possible, and passes the type checker", async () => {
  const all = [
    "INPUT A | PRINT A+.1;SIN(A)*.3;1/A",
    ...Object.values(CASES)
      .flat()
      .map(([lines]) => lines),
  ];
  const converted = await Promise.all(all.map((lines) => convert(listingOf(lines), { dialect })));
  expect(converted[0].code).toMatch(/a \+ 0\.1, Math\.sin\(a\) \* 0\.3[^]*div\(1, a\)/);
  expect(complaintsAbout(converted.map(({ code }) => code)).flat()).toEqual([]);
}, 60_000);
