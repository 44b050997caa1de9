import { statementsIn } from "@ungoto/structure/tree";
import { expect, test } from "vitest";
import { sharedIn, signatures, structured, tree } from "./support.ts";

test("a subroutine takes several values, and hands back several", () => {
  const listing = `10 INPUT A,B:GOSUB 100:PRINT S;D | 20 A=S:B=2:GOSUB 100:PRINT S;D:END | 100 S=A+B:D=A-B:RETURN`;
  expect(signatures(listing)).toEqual(["subroutine 100(A,B): S,D"]);
  expect(sharedIn(listing)).toEqual([]);
});

test("an argument goes by way of a function that only hands it on", () => {
  const listing =
    "10 A=1:GOSUB 100:A=2:GOSUB 100:A=3:GOSUB 100:END | 100 PRINT:GOSUB 200:PRINT:RETURN | 200 PRINT A:RETURN";
  expect(signatures(listing)).toEqual(["subroutine 100(A)", "subroutine 200(A)"]);
});

test("each call's result is a variable of its own", () => {
  const listing = "10 GOSUB 100:PRINT C;C | 20 GOSUB 100:PRINT C+C:END | 100 C=RND(1):RETURN";
  expect(tree(listing).match(/const C/g)).toHaveLength(2);
});

test("what several functions change in turn is state", () => {
  const changers = [100, 200, 300].map((at) => `${at} S=S+${at}:RETURN`).join(" | ");
  expect(sharedIn(`10 INPUT S:GOSUB 100:GOSUB 200:GOSUB 300:PRINT S:END | ${changers}`)).toEqual([
    "S",
  ]);
});

test("state that every call sets first is still an argument", () => {
  const changers = [100, 200, 300].map((at) => `${at} S=S+${at}:RETURN`).join(" | ");
  const listing = `10 INPUT S:GOSUB 100:GOSUB 200:GOSUB 300:PRINT S | 20 IF S>5 THEN S=1:GOSUB 400
    30 IF S>6 THEN S=2:GOSUB 400 | 40 PRINT S:END | ${changers} | 400 PRINT S:RETURN`;
  expect(sharedIn(listing)).toEqual(["S"]);
  expect(signatures(listing)).toContain("subroutine 400(S)");
});

test("a literal that never changes is a constant, wherever it is set", () => {
  const { shared } = structured("10 INPUT A:L=7:GOSUB 100:PRINT L:GOTO 10 | 100 PRINT L:RETURN");
  expect(shared).toMatchObject([{ variable: { name: "L" }, value: { value: 7 } }]);
});

test("a variable stays shared round a recursion", () => {
  expect(
    sharedIn("10 N=3:GOSUB 100:PRINT N:END | 100 N=N-1:IF N>0 THEN GOSUB 100 | 110 RETURN"),
  ).toEqual(["N"]);
});

test("a function that changes a value only on its way to an ending hands it back as it was", () => {
  const listing = `31 ON ERROR GOTO 650 | 70 FOR K=0 TO 0 | 131 FOR N%=32766 TO 32767 | 133 NEXT N%
    140 IF I<A THEN F=0:GOSUB 580:PRINT "A" | 240 IF F<>1 THEN Z=Z+1:IF Z<25 THEN GOTO 190
    250 IF INT(RND*6)=1 THEN F=0:Z=Z+1:IF Z<25 THEN GOTO 250 | 390 REM SOME WORDS
    400 IF INT(RND*2)=1 THEN GOSUB 570:GOTO 460 | 410 NEXT K | 440 PRINT | 460 PRINT
    560 PRINT "B";A;B;I:END | 570 FOR I=0 TO 4 | 580 PRINT "C";MID$(P$,K,J):F=0:Q$=MID$(Q$,C,2)
    610 NEXT I | 620 RETURN | 650 PRINT | 652 RESUME NEXT`;
  const givers = structured(listing, "gwbasic").functions.filter(({ routine }) => routine.results);
  const returns = givers.flatMap(({ body }) =>
    statementsIn(body).filter(({ kind }) => kind === "return"),
  );
  expect(returns).not.toEqual([]);
  expect(returns.filter((one) => !("value" in one && one.value))).toEqual([]);
});
