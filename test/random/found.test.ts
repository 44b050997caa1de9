// Small cases of the faults that random programs have shown.
import { run, type Dialect } from "@ungoto/api";
import { expect, test } from "vitest";

test.each<[string, Dialect, string, string]>([
  [
    "a NEXT finds its block from inside a GOSUB",
    "qbasic",
    "FOR K = 1 TO N + 2\nGOSUB away\nback: PRINT K;\nNEXT\nEND\naway: N = N + 5: GOTO back",
    " 1  2 ",
  ],
  [
    "a block carries on when it is entered again after running out",
    "qbasic",
    "N = 2: FOR K = 1 TO N\nagain: PRINT K;\nNEXT\nIF N = 2 THEN N = 9: K = 0: GOTO again",
    " 1  2  0  1  2 ",
  ],
  [
    "a block can be entered though its FOR never runs",
    "qbasic",
    "K = -2: GOTO inside\nFOR K = 1 TO 0\nPRINT K;: K = K + 1\ninside: NEXT",
    "-2 -1  0 ",
  ],
  [
    "a limit is read before the counter is set, though no NEXT is reached",
    "gwbasic",
    '10 FOR J=1 TO J:PRINT "IN":GOTO 30\n20 NEXT:PRINT "SKIPPED"\n30 END',
    "SKIPPED\n",
  ],
  [
    "a limit that can fail under a handler reaches its loop",
    "qbasic",
    `5 ON ERROR GOTO 90
10 FOR I = 1 TO 2: READ T(I): NEXT: DATA 2, 3
20 FOR K = 1 TO 2
30 FOR J = J TO T(K + J * 0) + J * 0
40 PRINT J;
50 NEXT J
60 NEXT K: END
90 RESUME NEXT`,
    " 0  1  2  3 ",
  ],
  [
    "a limit and a step both outlast a GOSUB that opens their loop again",
    "altair",
    `10 GOSUB 20:END
20 D=D+1:FOR I=1 TO 5-D STEP D:PRINT I;:IF D=1 AND I=1 THEN GOSUB 20:D=3:I=1
30 NEXT:RETURN`,
    " 1  1  3  2  3  4 ",
  ],
  [
    "TAB cannot follow USING's format",
    "gwbasic",
    '10 ON ERROR GOTO 30\n20 PRINT USING "##";1;TAB(5);2\n30 PRINT ERR',
    " 1 2 \n",
  ],
])("%s", async (_, dialect, listing, output) => {
  expect((await run(listing, { dialect })).output).toBe(output);
});

test.each<[Dialect, string]>([
  ["altair", "OM"],
  ["c64", "OUT OF MEMORY"],
  ["gwbasic", "Out of memory"],
  ["qbasic", "Subscript out of range"],
  ["ecma55", "Out of memory"],
])("%s: a huge DIM fails even if its array is never used", async (dialect, message) => {
  const { output, error } = await run('10 DIM A(30000,30000)\n20 PRINT "ON"\n30 END', { dialect });
  expect({ output, error }).toEqual({ output: "", error: { message, line: 10 } });
});

test.each([
  ["itself", '10 A$="X"\n20 A$=A$+A$:GOTO 20'],
  ["a letter", '10 REM\n20 A$=UCASE$(A$+"X"):GOTO 20'],
  ["way of another", '10 REM\n20 B$=A$+"X":A$=B$:GOTO 20'],
  ["a SUB", '10 DO:Grow A$:LOOP\nSUB Grow (T$)\n20 T$=T$+"X"\nEND SUB'],
  ["a FUNCTION", '10 DO:A$=F$(A$):LOOP\nFUNCTION F$ (T$)\n20 F$=T$+"X"\nEND FUNCTION'],
])("qbasic: a string that grows without end by %s runs out of space", async (_, listing) => {
  const { error } = await run(listing, { dialect: "qbasic", signal: AbortSignal.timeout(20_000) });
  expect(error).toMatchObject({ message: "Out of string space" });
});

test("qbasic: a handler is given that error, at 32,767 characters", async () => {
  const listing = '10 ON ERROR GOTO 30\n20 A$=A$+"X":GOTO 20\n30 PRINT ERR;ERL;LEN(A$)';
  expect((await run(listing, { dialect: "qbasic" })).output).toBe(" 14  20  32767 \n");
});

test("a target's subscript is checked before a function in the value can fail", async () => {
  const { error } = await run('10 I=99:W$(I)=MID$("A",0)', { dialect: "gwbasic" });
  expect(error).toEqual({ message: "Subscript out of range", line: 10 });
});

test("a handler is given the error of a huge DIM", async () => {
  const listing = "10 ON ERROR GOTO 30\n20 DIM A(3000,3000):A(1,1)=1:END\n30 PRINT ERR";
  expect((await run(listing, { dialect: "gwbasic" })).output).toBe(" 7 \n");
});
