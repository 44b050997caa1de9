import { actionOf, evaluatedBy, type Step } from "@ungoto/lower/ir";
import { describe, expect, test } from "vitest";
import { paired, prove, stepsOfLine, written, type Setting } from "./support.ts";

/** U is any number, W any whole number, D a die, Z from 0 to 99, and F a truth value. */
const GIVEN = "1 INPUT U,W,S$:W=INT(W):D=INT(RND(1)*6+1):Z=INT(RND(1)*100):F=U>0";

function proved(lines: string, setting?: Setting) {
  const program = paired(`${GIVEN} | ${lines}`, setting);
  prove(program);
  return program;
}

function line99(lines: string, setting?: Setting): Step[] {
  return stepsOfLine(proved(lines, setting), 99);
}

function expressionIn(lines: string, setting?: Setting) {
  return line99(lines, setting).flatMap(({ operation }) => evaluatedBy(operation).map(written))[0];
}

function rewrites(cases: string[][], setting?: Setting) {
  test.each(cases)("%s becomes %s", (source, expected) => {
    const lines = /^\d+ /.test(source)
      ? source
      : `99 ${source.startsWith("IF") ? `${source} THEN END` : `X=${source}`}`;
    expect(expressionIn(lines, setting)).toBe(expected);
  });
}

describe("plain operators", () =>
  rewrites([
    ["D*10+Z", "((D * 10) + Z)"],
    ["Z/4+.25", "((Z / 4) + 0.25)"],
    ["Z/3", "div!(Z, 3)"],
    ["Z*.1", "mul!(Z, 0.1)"],
    ["W+1", "add!(W, 1)"],
    ["U*2", "mul(U, 2)"],
    ["U/2", "div!(U, 2)"],
    ["SIN(U)*2", "(sin(U) * 2)"],
    ["16777215+D", "add!(16777215, D)"],
    ["INT(Z/D)", "Math.floor((Z / D))"],
    ["INT(D/Z)", "Math.floor(div(D, Z))"],
    ["INT(W/3)", "Math.floor(div!(W, 3))"],
    ["ABS(U)-INT(ABS(U))", "(Math.abs(U) - Math.floor(Math.abs(U)))"],
    ["U-INT(U)", "sub(U, Math.floor(U))"],
    ["INT(ABS(U)/2)", "Math.floor((Math.abs(U) / 2))"],
    ["INT(U/2)", "Math.floor(div!(U, 2))"],
    ["W/2", "(W / 2)"],
    ["SGN(U-D)", "Math.sign((U - D))"],
    ["10 X=A(U) | 99 X=A(U-1)", "A((U - 1))"],
    ["10 X=A(U) | 99 X=A(U+1)", "A(add!(U, 1))"],
    ["A(U-1)", "A((U - 1))"],
    ["A(W+1)", "A((W + 1))"],
    ["A(ABS(U)/2)", "A((Math.abs(U) / 2))"],
    ["99 X$=LEFT$(S$,W-1)", "left(S$, (W - 1))"],
    ["IF W+3>10", "((W + 3) > 10)"],
    ["IF W+3>U", "(add!(W, 3) > U)"],
    ["IF U+3>10", "(add!(U, 3) > 10)"],
    ["10 IF U<4 OR U>9 THEN END | 99 X=U-7", "(U - 7)"],
    ["10 IF U<3 OR U>9 THEN END | 99 X=U-7", "sub!(U, 7)"],
    ["IF U-1=0", "(U = 1)"],
    ['99 X$=LEFT$(S$,5)+"!"', '(left!(S$, 5) + "!")'],
    ['99 X$=S$+"!"', 'concat(S$, "!")'],
    ["99 C=C+1:GOTO 99", "add!(C, 1)"],
    ["99 C=C+Z:GOTO 99", "add!(C, Z)"],
    ["10 C=16777000 | 99 C=C+1:GOTO 99", "add!(C, 1)"],
    ["99 C=C+100:IF C<2E7 THEN 99", "add!(C, 100)"],
  ]));

describe("idioms", () =>
  rewrites([
    ["INT(RND(1)*6+1)", "randomInt(6, 1)"],
    ["INT(1+U*RND(D))", "randomInt(U, 1)"],
    ["INT(RND(1)*9-4)", "randomInt(9, -4)"],
    ["INT(RND(1)*6)+1", "(randomInt(6) + 1)"],
    ["INT(RND(Z)*6)", "Math.floor(mul!(rnd(Z), 6))"],
    ["INT(RND(1)*RND(1))", "Math.floor(mul!(rnd(1), rnd(1)))"],
    ["99 ON RND(1)*2+1 GOTO 1,99", "randomInt(2, 1)"],
    ["Z-INT(Z/7)*7", "(Z % 7)"],
    ["Z-D*INT(Z/D)", "(Z % D)"],
    ["U-INT(U/7)*7", "modulo(U, 7)"],
    ["(Z-50)-INT((Z-50)/7)*7", "modulo!((Z - 50), 7)"],
    ["IF INT(Z/3)=Z/3", "((Z % 3) = 0)"],
  ]));

describe("logic and safety", () =>
  rewrites([
    ["IF U>0 AND A(D)=0", "((U > 0) and (A!(D) = 0))"],
    ["IF Z<11 AND A(Z)=0", "both((Z < 11), (A(Z) = 0))"],
    ["IF U>0 OR RND(1)<U", "either((U > 0), (rnd(1) < U))"],
    ["IF F AND U>1", "((F <> 0) and (U > 1))"],
    ["IF U>0 OR POS(0)>5", "((U > 0) or (pos(0) > 5))"],
    ["IF NOT F", "(F = 0)"],
    ["IF Z AND U>1", "((Z <> 0) and (U > 1))"],
    ["IF Z AND D", "((Z & D) <> 0)"],
    ["IF (U>1)+(U<0)", "((U > 1) or (U < 0))"],
    ["U AND 3", "and(U, 3)"],
    ["10 DIM A(99) | 99 X=A(Z)", "A!(Z)"],
    ["10 DIM A(98) | 99 X=A(Z)", "A(Z)"],
    ["99 X=A(D):DIM A(20)", "A(D)"],
    ["99 X=A(D):Y=A(D,D)", "A(D)"],
    ["99 X$=CHR$(Z+64)", "chr!((Z + 64))"],
    ["SQR(Z)", "sqr!(Z)"],
    ["D^2", "pow!(D, 2)"],
  ]));

describe("native mode", () =>
  rewrites(
    [
      ["U/D", "(U / D)"],
      ["U/Z", "(U / nonZero(Z))"],
      ["10 IF U=0 THEN END | 99 X=1/U", "(1 / U)"],
      ["SQR(U^2+1)", "Math.sqrt(((U ** 2) + 1))"],
      ["U^.5", "power(U, 0.5)"],
      ["2^W", "power(2, W)"],
      ["LOG(D)", "Math.log(D)"],
    ],
    { numbers: "native" },
  ));

test("a DEF FN body is proved for all of its calls at once", () => {
  const bodies = (calls: string) =>
    proved(`10 DEF FNA(N)=N*3 | 20 ${calls}`).functions.map((it) =>
      written(it.definitions[0].body),
    );
  expect(bodies("X=FNA(D)+FNA(Z)")).toEqual(["(N * 3)"]);
  expect(bodies("X=FNA(D)+FNA(U)")).toEqual(["mul(N, 3)"]);
});

describe("ON", () => {
  const shape = (statement: string) => {
    const steps = line99(`99 ${statement} | 100 END | 200 END | 300 END`);
    const step = steps.find(({ next }) => next.length > 1)!;
    const targets = step.next.map((to) => (to.origin.line.number === 99 ? to.next[0] : to));
    return `${step.operation.kind} ${targets.map(({ origin }) => origin.line.number)}`;
  };
  test.each([
    ["ON INT(RND(1)*2+1) GOTO 200,300", "select 200,300"],
    ["ON D GOTO 200,300", "select 200,300,100"],
    ["ON -(U>0) GOTO 200", "branch 200,100"],
    ["ON 1-(U>0) GOTO 200,300", "branch 300,200"],
    ["ON (U>0) GOTO 200", "select 200,100"],
  ])("%s is %s", (statement, expected) => expect(shape(statement)).toBe(expected));
});

test.each([
  ["I=1 TO D", true],
  ["I=1 TO Z", false],
  ["I=U TO U+3", true],
  ["I=U-1 TO U+D", true],
  ["I=4*U-3 TO 4*U", true],
  ["I=U+1 TO U STEP -1", true],
  ["I=U TO U-1", false],
  ["U=U+5 TO W+5", false],
  ["I=RND(1) TO RND(1)", false],
])("FOR %s is sure to be entered: %s", (header, expected) => {
  const isEntered = ({ operation }: Step) => operation.kind === "for" && operation.entered;
  expect(line99(`99 FOR ${header}:NEXT`).some(isEntered)).toBe(expected);
});

test.each([
  ["99 INPUT A,B$", false],
  ["99 INPUT A,D", true],
  ["99 INPUT A:GOTO 99", true],
  ["99 INPUT A,A", true],
])("%s needs the old values: %s", (lines, expected) => {
  expect(actionOf(line99(lines)[0].operation)).toMatchObject({ keepsOld: expected });
});

describe("under ON ERROR", () => {
  const trapped = (statement: string) =>
    line99(`10 ON ERROR GOTO 200 | 99 ${statement} | 100 END | 200 RESUME NEXT`, {
      dialect: "gwbasic",
    });
  test.each([
    ["X=3*SGN(U)", false],
    ['PRINT "A";U', false],
    ["X=1/U", true],
    ["A(U)=1", true],
  ])("%s can raise an error: %s", (statement, expected) => {
    expect(trapped(statement).some(({ operation }) => operation.kind === "attempt")).toBe(expected);
  });

  test("a subscript that failed says nothing of its variable", () => {
    const lines = (handler: string) =>
      `10 ON ERROR GOTO 200 | 20 X=A(W) | 99 X=W+1:END | 200 ${handler}`;
    expect(expressionIn(lines("END"), { dialect: "gwbasic" })).toBe("(W + 1)");
    expect(expressionIn(lines("RESUME NEXT"), { dialect: "gwbasic" })).toBe("add!(W, 1)");
  });
});

describe("the 6502, where the order of operands matters", () =>
  rewrites(
    [
      ["INT(RND(1)*6+1)", "randomInt(6, 1)"],
      ["INT(6*RND(1))", "Math.floor(mulExtended!(6, rnd(1)))"],
      ["16777217*D", "(16777217 * D)"],
      ["D*16777217", "mul!(D, 16777217)"],
    ],
    { dialect: "c64" },
  ));

test.each(["A%,B%", "A#"])(
  "INPUT %s, which is stored piecemeal, keeps the old values",
  (fields) => {
    const [step] = line99(`99 INPUT ${fields}`, { dialect: "trs80" });
    expect(actionOf(step.operation)).toMatchObject({ keepsOld: true });
  },
);
