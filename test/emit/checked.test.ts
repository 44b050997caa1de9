import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardListing } from "./awkward-listings.ts";
import { complaintsAbout } from "./checkers.ts";
import { convert } from "./support.ts";

const TRAPS = [
  // A call changes a variable that a test has narrowed.
  "10 DEF FNQ(X)=Q+X:INPUT Q:IF Q<>1 THEN END\n20 GOSUB 50:IF Q=2 THEN PRINT FNQ(1)\n30 GOSUB 50:END\n50 INPUT Q:RETURN",
  // The first store in the file is `a++`.
  "10 GOSUB 50\n20 A=A+1:PRINT A;B:GOSUB 50:GOTO 20\n50 A=ASC(A$):B=A:INPUT A$:RETURN",
  // The type of B needs that of A, which the test narrows by B.
  "10 A=1\n20 B=A*2:PRINT B:IF A=B THEN END\n30 IF RND(1)<.5 THEN A=INT(RND(1)*3)\n40 GOTO 20",
  "10 INPUT A:IF A=1 THEN PRINT 1:GOTO 40\n20 IF A=1 THEN PRINT 2\n40 IF 1=2 THEN PRINT 3",
  '10 INPUT A:ON A GOTO 20,30,40:END\n20 GOTO 999\n30 B=RND(1):PRINT B,B:END\n40 PRINT "X"',
  "10 DEF FNA(X)=RND(1):DEF FNB(X)=X:PRINT FNA(1),FNA(RND(1)),FNC(2)",
  "10 DEF FNA(X)=X+FNB(1):DEF FNB(Y)=X*Y:INPUT X:PRINT FNA(2),X",
  "10 INPUT A,B:A=A+1:PRINT A,B:INPUT I,T(I):PRINT T(1):FOR A=A TO B:NEXT",
  "10 REM @ts-nocheck\n20 GOSUB 50:END\n40 REM */ eslint-disable\n50 PRINT 1:PRINT 2:RETURN",
];

test("tsc and ESLint accept the code made from traps and awkward listings", () => {
  const listings = [...TRAPS, ...fc.sample(awkwardListing, { seed: 1, numRuns: 20 })];
  const modules = [];
  for (const [index, listing] of listings.entries()) {
    modules.push(convert(listing, { numbers: index % 3 === 2 ? "native" : "exact" }).code);
  }
  const faulty = "const x = 5;\nexport const y = x === 3;\nunused: for (;;) break;";
  const [control, ...complaints] = complaintsAbout([faulty, ...modules]);
  expect(control.join()).toMatch(/no overlap.*never used/);
  const rejected = complaints.flatMap((found, index) =>
    found.length === 0 ? [] : [{ found, listing: listings[index], code: modules[index] }],
  );
  expect(rejected).toEqual([]);
});
