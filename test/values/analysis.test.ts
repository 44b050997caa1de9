import { analyseValues } from "../../packages/flow/src/values/analyse-values.ts";
import { membersOf, type Numbers } from "../../packages/flow/src/values/numbers.ts";
import type { Value } from "../../packages/flow/src/values/value.ts";
import { evaluatedBy } from "@ungoto/lower/ir";
import { describe, expect, test } from "vitest";
import { paired, stepsOfLine } from "./support.ts";

function said(value: Value | undefined): string {
  if (!value) return "nothing";
  if (value.kind === "string") return value.members?.join("/") ?? `length ${said(value.length)}`;
  const end = (bound: number) => (Math.abs(bound) > 1e20 ? "" : Number(bound.toPrecision(4)));
  const range = ({ min, max, grain }: Numbers) =>
    `${end(min)}..${end(max)}${grain === 1 ? " whole" : ""}`;
  return membersOf(value)?.join(",") ?? range(value);
}

/** What the first PRINT in line 99 can print. */
function printed(source: string, purpose?: "reader") {
  const program = paired(source);
  const step = stepsOfLine(program, 99).find(({ origin }) => origin.keyword === "PRINT")!;
  return said(analyseValues(program, purpose).at(step)?.valueOf(evaluatedBy(step.operation)[0]));
}

describe("what line 99 can print", () => {
  test.each([
    ["10 X=3:Y=X*X | 99 PRINT Y", "9"],
    ["10 X=2:IF RND(1)<.5 THEN X=7 | 99 PRINT X*10", "20,70"],
    ["10 FOR I=1 TO 100 | 99 PRINT I:NEXT", "1..100 whole"],
    ["10 FOR I=1 TO 100:NEXT | 99 PRINT I", "101"],
    ["10 FOR I=50 TO 1 STEP -1:FOR J=1 TO I | 99 PRINT J:NEXT J,I", "1..50 whole"],
    ["10 S=-2:FOR I=40 TO 0 STEP S | 99 PRINT I:NEXT", "0..40 whole"],
    ["10 Y=Y+1:IF Y=30 THEN END | 99 PRINT Y:GOTO 10", "1..29 whole"],
    ["10 X=X*77+13:X=X-INT(X/1000)*1000 | 99 PRINT X:GOTO 10", "0..999 whole"],
    ["10 C=C+1 | 99 PRINT C:GOTO 10", "1.. whole"],
    ["10 INPUT X:IF X<1 OR X>20 THEN 10 | 99 PRINT X", "1..20"],
    ["10 INPUT X:IF X<1 OR X>3 OR INT(X)<>X THEN 10 | 99 PRINT X", "1,2,3"],
    ["10 INPUT X:IF X>INT(X) OR ABS(X)>1 THEN 10 | 99 PRINT X", "-1,0,1"],
    ["10 INPUT X:X=INT(X):ON X GOTO 99,20,99 | 20 END | 99 PRINT X", "1,3"],
    ["10 DIM A(30):INPUT X:Y=A(INT(X)) | 99 PRINT INT(X)", "0..30 whole"],
    ["10 X=1:IF X=2 THEN 99 | 20 END | 99 PRINT X", "nothing"],
    ['10 READ A(1),B$ | 20 DATA 4,NORTH,8,"UP" | 99 PRINT A(1)', "0,4,8"],
    ["10 DEF FNR(N)=INT(RND(1)*N)+1 | 99 PRINT FNR(4)", "1,2,3,4"],
    [
      "10 DEF FNA(N)=1:DEF FNA(N)=2 | 20 DEF FNB(N)=FNB(N) | 99 PRINT FNA(0)*SGN(FNB(1))",
      "-2,-1,0,1,2",
    ],
    ["10 X=5:CLEAR | 99 PRINT X", "0"],
    ['10 A$="N":INPUT B$:IF B$="Y" THEN A$=B$ | 99 PRINT A$+"!"', "N!/Y!"],
    ['10 INPUT A$:IF A$="" THEN 10 | 99 PRINT LEFT$(A$,3)', "length 1,2,3"],
    ["10 X=1:INPUT X,A(X) | 99 PRINT X", ".."],
  ])("%s: %s", (source, expected) => expect(printed(source)).toBe(expected));
});

describe("subroutines", () => {
  test.each([
    [
      "a caller keeps what the callee leaves alone",
      "10 X=1:GOSUB 200:X=2:GOSUB 200 | 99 PRINT X:END | 200 Y=X:RETURN",
      "2",
    ],
    [
      "a nested call's changes count",
      "10 X=1:GOSUB 200 | 99 PRINT X:END | 200 GOSUB 300:RETURN | 300 X=5:RETURN",
      "5",
    ],
    [
      "a path that never returns changes nothing",
      "10 X=1:GOSUB 200:X=2:GOSUB 200 | 99 PRINT X:END | 200 IF RND(1)<.5 THEN X=9:END | 210 RETURN",
      "2",
    ],
    [
      "a GOSUB left by GOTO can still be returned from",
      "10 GOSUB 200 | 99 PRINT X:END | 200 GOTO 300 | 300 X=4:RETURN",
      "4",
    ],
    [
      "recursion",
      "10 N=20:GOSUB 99:END | 99 PRINT N:N=N-1:IF N>0 THEN GOSUB 99 | 100 RETURN",
      "1..20 whole",
    ],
    ["a callee that never returns", "10 GOSUB 200 | 99 PRINT X | 200 END", "nothing"],
  ])("%s", (_, source, expected) => expect(printed(source)).toBe(expected));
});

test("a reader is told of no draw that rounds past its range", () => {
  const source = "10 X=RND(-1) | 99 PRINT INT(RND(1)*3+1)";
  expect([printed(source, "reader"), printed(source)]).toEqual(["1,2,3", "1,2,3,4"]);
});

test("one letter never equals a word", () => {
  const program = paired('10 INPUT A$ | 20 IF LEFT$(A$,1)="YES" THEN 10');
  const [branch] = stepsOfLine(program, 20);
  const values = analyseValues(program);
  expect([values.canTake(branch, 0), values.canTake(branch, 1)]).toEqual([false, true]);
});

test("givenTo gathers every store, but not power-on or dead code", () => {
  const program = paired("10 V(1)=2:IF RND(1)<.5 THEN V(2)=3 | 20 IF V(1)=9 THEN V(3)=7:Z=1");
  const values = analyseValues(program);
  expect(program.variables.map((it) => said(values.givenTo(it)))).toEqual(["2,3", "nothing"]);
});

test("a long listing with many subroutines and loops is analysed in full", () => {
  const count = 300;
  const calls = Array.from(
    { length: count },
    (_, n) => `${n + 1} FOR I=1 TO 5:GOSUB ${n + 5000}:NEXT`,
  );
  const routines = Array.from({ length: count }, (_, n) => `${n + 5000} X=I+${n}:RETURN`);
  const program = paired([...calls, "4000 PRINT X:END", ...routines].join("\n"));
  const values = analyseValues(program);
  const [print] = stepsOfLine(program, 4000);
  expect(values.complete).toBe(true);
  expect(said(values.at(print)?.valueOf(evaluatedBy(print.operation)[0]))).toBe(
    "300,301,302,303,304",
  );
});

test("bounds that tests alone make creep are widened", () => {
  const program = paired(
    "10 INPUT X:X=INT(X):IF X<0 OR X>Y+1 THEN 10 | 20 INPUT Y:Y=INT(Y):IF Y<0 OR Y>X THEN 20 | 99 PRINT Y:GOTO 10",
  );
  const [print] = stepsOfLine(program, 99);
  const values = analyseValues(program);
  const facts = values.at(print);
  expect(values.complete).toBe(true);
  expect(facts?.numbersOf(evaluatedBy(print.operation)[0]).max).toBeGreaterThan(2 ** 24);
});
