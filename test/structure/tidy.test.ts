import { expect, test } from "vitest";
import { count, structured, tree } from "./support.ts";

const isIf = ({ kind }: { kind: string }) => kind === "if";

test.each([
  ["prints", `10 INPUT A:IF A>0 THEN PRINT "UP":GOTO 30 | 20 PRINT "DOWN" | 30 PRINT A`],
  ["stores", "10 INPUT A:IF A>0 THEN B=1:GOTO 30 | 20 B=2 | 30 PRINT B"],
  ["stores over a usual value", `10 INPUT A:S$="":IF A>1 THEN S$="S" | 20 PRINT S$`],
  [
    "stores in the element that it has tested",
    "10 INPUT A:IF V(A)=0 THEN V(A)=2:GOTO 30 | 20 V(A)=3 | 30 PRINT V(1)",
  ],
])("a choice that only %s chooses a value", (_, listing) => {
  expect(count(listing, isIf)).toBe(0);
});

test("stores that can fail keep their own lines", () => {
  expect(count("10 INPUT A:IF A>0 THEN V(A)=2:GOTO 30 | 20 V(A)=3 | 30 PRINT V(1)", isIf)).toBe(1);
});

test("what both arms end with is written once", () => {
  const listing = `10 INPUT A:IF A>0 THEN B=A:PRINT "X":PRINT "TAIL":GOTO 30 | 20 PRINT A:PRINT "TAIL" | 30 PRINT B`;
  expect(tree(listing).match(/TAIL/g)).toHaveLength(1);
});

test.each([
  [
    "an ON",
    `10 INPUT N:ON N GOTO 20,30,40,50:GOTO 60 | ${[20, 30, 40, 50].map((at) => `${at} A$="W${at}":GOTO 60`).join(" | ")} | 60 PRINT A$`,
  ],
  [
    "a row of IFs",
    `10 INPUT N | ${[1, 2, 3, -4].map((key, at) => `${20 + at} IF N=${key} THEN PRINT "W${key}"`).join(" | ")}`,
  ],
])("%s that only picks a constant is a table", (_, listing) => {
  expect(structured(listing).shared).toMatchObject([{ value: { use: { form: "table" } } }]);
});

test("a row of IFs stays one if an arm changes what is tested", () => {
  const rows = [1, 2, 3, 4].map((key) => `${20 + key} IF N=${key} THEN N=${key + 1}`);
  expect(count(`10 INPUT N | ${rows.join(" | ")} | 30 PRINT N`, isIf)).toBe(4);
});

test("a result is returned where it is worked out", () => {
  expect(tree("10 INPUT C:GOSUB 100:PRINT C:END | 100 PRINT C:C=-C:RETURN")).toMatch(
    /return negate/,
  );
});
