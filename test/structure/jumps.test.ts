import { expect, test } from "vitest";
import { count, filler, isLabelled, isLoop, signatures, structured, tree } from "./support.ts";

test("a store just above a loop is copied to the jump that needs it", () => {
  const listing = "10 D=0 | 20 PRINT D:INPUT A | 30 IF A>5 THEN 10 | 40 D=A:GOTO 20";
  expect(count(listing, isLoop)).toBe(1);
  expect(structured(listing).copiedStatements).toBe(1);
});

test("a retry at the top of a loop is a loop of its own", () => {
  const listing = "10 A=INT(RND(1)*9):IF A<2 THEN 10 | 20 INPUT B:IF A>B THEN 10";
  expect(count(listing, (one) => one.kind === "loop" && one.testsLast)).toBe(2);
});

test("one question is one loop", () => {
  const listing = `10 INPUT A:IF A<0 THEN 10 | 20 IF A>9 THEN PRINT "TOO BIG":GOTO 10 | 30 PRINT A`;
  expect(count(listing, isLoop)).toBe(1);
});

test("a search is asked afterwards how it ended", () => {
  const listing = `10 DIM A(9):INPUT X | 20 FOR I=1 TO 9:PRINT I | 30 IF A(I)=X THEN 80 | 40 NEXT I | ${filler(50, 5)}
    70 GOTO 100 | 80 K=I | ${filler(81, 9)} | ${filler(100, 5)} | 200 PRINT I;X:INPUT X:GOTO 20`;
  expect(tree(listing)).toMatch(/if \(?I > 9/);
  expect(count(listing, isLabelled)).toBe(0);
});

test("a label is kept where nothing is cheaper, and no flag stands for a line", () => {
  const listing = `10 INPUT A,B,C,D,E | 20 FOR I=1 TO 9:FOR J=1 TO 9 | 30 A=A+1:B=B+A:C=C+B:D=D+C:E=E+D:PRINT E
    40 IF E>99 THEN 60 | 45 IF E<0 THEN 70 | 50 NEXT J:PRINT A:A=0:NEXT I | 60 PRINT A;B;C;D;E;I;J:GOTO 20 | 70 PRINT "LOW":GOTO 10`;
  expect(count(listing, isLabelled)).toBeGreaterThan(0);
  expect(tree(listing)).not.toMatch(/true|false/);
});

test("a subroutine that leaves by GOTO says so in a word", () => {
  const listing = "10 PRINT 1 | 20 GOSUB 100:GOTO 20 | 100 INPUT A:IF A=0 THEN 10 | 110 RETURN";
  expect(signatures(listing)).toEqual(["subroutine 100(): line 10,done"]);
});

test("paths that end in the same test for leaving a loop share it", () => {
  const arm = (at: number) => `${at} PRINT ${at}:N=N+1:IF N=3 THEN 90 | ${at + 5} GOTO 10`;
  const listing = `10 ON INT(RND(1)*3+1) GOTO 20,30,40 | ${[20, 30, 40].map(arm).join(" | ")} | 90 PRINT "OUT"`;
  expect(tree(listing).match(/N (=|<>) 3/g)).toHaveLength(1);
});

test("where RETURN goes on is a word, and no line number", () => {
  const listing = `10 GOSUB 100:PRINT "BACK" | 20 PRINT "ONE" | 30 PRINT "TWO":END
    100 INPUT A:IF A=1 THEN RETURN 20 | 110 IF A=2 THEN RETURN 30 | 120 RETURN`;
  expect(tree(listing, "gwbasic")).toContain('"line 20"');
  expect(tree(listing, "gwbasic")).not.toMatch(/= [23]0\b/);
});
