import { convert, run, type Dialect } from "@ungoto/api";
import { expect, test } from "vitest";

const REPORT = "900 PRINT ERR;ERL;:RESUME NEXT";
const trapped = (...lines: string[]) => ["5 ON ERROR GOTO 900", ...lines, "800 END", REPORT];

async function outcome(dialect: Dialect, lines: string[]) {
  const signal = AbortSignal.timeout(20_000);
  const { output, error } = await run(lines.join("\n"), { dialect, signal });
  const words = output.trim().split(/\s+/).join(" ");
  return error ? `${words} ?${error.message} in ${error.line}` : words;
}

test.each<[string, Dialect, string[], string]>([
  [
    "a RETURN is stray only when no GOSUB led to it, and then drops the loops",
    "gwbasic",
    trapped("10 GOSUB 30:FOR K=1 TO 2", '30 PRINT "S";:RETURN', "40 NEXT:RETURN 10"),
    "SS 3 30 1 40 3 40",
  ],
  [
    "a GOSUB to a missing line is not pending",
    "trs80",
    trapped('10 GOSUB 77:PRINT "G";:RETURN:PRINT "R"'),
    "14 10 G 4 10 R",
  ],
  [
    "a loop outlasts an overflow in its NEXT",
    "gwbasic",
    trapped("10 S%=-9:FOR K=1 TO 2:FOR J%=-32760 TO -32768 STEP S%:NEXT:PRINT J%;:NEXT K"),
    "6 10 -32760 6 10 -32760",
  ],
  [
    "an overflow in NEXT loses the stack",
    "trs80",
    trapped('10 GOSUB 30:PRINT "BACK":END', "30 FOR X=1E38 TO 1.7E38 STEP 1E38:NEXT:RETURN"),
    "10 30 4 30",
  ],
  [
    "RESUME NEXT goes on after the WEND that tested the condition",
    "gwbasic",
    trapped("10 N=1:WHILE 1/N", "20 N=0:WEND:WEND"),
    "11 10 30 20",
  ],
  [
    "RESUME NEXT counts from the IF, even for its ELSE",
    "trs80",
    trapped('10 IF A THEN PRINT "A":PRINT "B" ELSE IF 1 THEN ERROR 99:PRINT "C"'),
    "38 10 B",
  ],
  [
    "a FOR whose limit fails leaves its counter alone, and a stray RESUME is fatal",
    "gwbasic",
    trapped("10 K=4:FOR K=1 TO 2 STEP LOG(0):PRINT K;:NEXT:RESUME"),
    "5 10 4 1 10 ?RESUME without error in 10",
  ],
  [
    "a handler's FOR drops the program's loop on that variable",
    "trs80",
    [
      "10 ON ERROR GOTO 30",
      "20 FOR I=1 TO 3:ERROR 5:NEXT I:END",
      "30 PRINT ERR;:FOR I=1 TO 2:NEXT:RESUME NEXT",
    ],
    "8 0",
  ],
  [
    "CLEAR forgets the handler",
    "trs80",
    trapped("10 IF RND(0)<2 THEN CLEAR", "20 ERROR 5"),
    " ?FC in 20",
  ],
  [
    "RUN leaves the handler",
    "trs80",
    ["10 ON ERROR GOTO 20:ERROR 4", "20 RUN 30", "30 ON ERROR GOTO 40:ERROR 3", "40 PRINT ERR"],
    "4 ?NR in 40",
  ],
  [
    "RESUME to a missing line is fatal",
    "gwbasic",
    ["10 ON ERROR GOTO 20:ERROR 4:END", "20 PRINT ERR:RESUME 15"],
    "4 ?Undefined line number in 20",
  ],
  [
    "RESUME to a missing line is trapped",
    "trs80",
    ["10 ON ERROR GOTO 20:ERROR 4:END", "20 PRINT ERR:IF ERL=10 THEN RESUME 15 ELSE END"],
    "6 14",
  ],
  [
    "a comma after NEXT's variable seeks another loop",
    "trs80",
    ["10 FOR K=1 TO 2:PRINT K:NEXT K,"],
    "1 2 ?NF in 10",
  ],
  [
    "a procedure's RETURN needs a GOSUB of that call's own",
    "qbasic",
    ["GOSUB a: END", "a: Work: RETURN", "SUB Work", "GOSUB 7", '7 PRINT "w": RETURN', "END SUB"],
    "w w ?RETURN without GOSUB in 7",
  ],
  [
    "a handler cannot RETURN for the program",
    "qbasic",
    ["ON ERROR GOTO 9: GOSUB 5: END", "5 ERROR 5: END", "9 PRINT ERR: RETURN"],
    "5 ?RETURN without GOSUB in 9",
  ],
  [
    "errors have their own words",
    "qbasic",
    ["ON ERROR GOTO 9: ERROR 10: END", "9 PRINT ERR: ERROR 52"],
    "10 ?Bad file name or number in 9",
  ],
  [
    "a handler keeps the stack only if it resumes",
    "applesoft",
    [
      "10 ONERR GOTO 90",
      "20 FOR I=0 TO 2:GOSUB 50:NEXT:END",
      "50 PRINT 1/Z:Z=0",
      "60 RETURN",
      "90 PRINT PEEK(222):N=N+1:FOR D=1 TO 3:NEXT:IF N=1 THEN Z=1:RESUME",
      "95 IF N<3 THEN 60",
    ],
    "133 1 133 22",
  ],
  [
    "the manual's ten bytes mend the stack in a handler that the program also runs into",
    "applesoft",
    [
      "5 FOR A=768 TO 777:READ B:POKE A,B:NEXT:DATA 104,168,104,166,223,154,72,152,72,96",
      "10 ONERR GOTO 30",
      "20 FOR I=-1 TO 1:PRINT 1/I",
      '30 CALL 768:PRINT "M":POKE 216,(I<0)*128:NEXT:PRINT "DONE"',
    ],
    "-1 M M 1 M DONE",
  ],
  [
    "a computed CALL may or may not mend the stack",
    "applesoft",
    [
      "10 F=-3288:ONERR GOTO 90",
      "20 FOR I=1 TO 3:PRINT I:PRINT 1/Z",
      "30 NEXT:END",
      "90 CALL F:F=-384:IF I>1 THEN POKE 216,0",
      "95 GOTO 30",
    ],
    "1 2 ?NEXT WITHOUT FOR in 30",
  ],
  [
    "CLEAR keeps the handler, and a failed function its argument",
    "applesoft",
    [
      "10 ONERR GOTO 80",
      "20 IF RND(1)>2 THEN ONERR GOTO 90",
      "30 CLEAR:X=3:DEF FNA(X)=1/(X-7):PRINT FNA(7)",
      "80 PRINT X:END",
      '90 PRINT "OTHER"',
    ],
    "7",
  ],
  [
    "ONERR outlasts RUN",
    "applesoft",
    ["10 IF PEEK(216) THEN PRINT 1/0", "20 ONERR GOTO 40", "30 RUN", "40 PRINT PEEK(222)"],
    "133",
  ],
  [
    "RESUME runs the caller of a one-line function again",
    "qbasic",
    [
      "DEF FNa (x) = 6 / x",
      "DEF FNb (x) = FNa(x) + 1",
      'ON ERROR GOTO 9: PRINT "a"; FNb(d): END',
      "9 d = 2: RESUME",
    ],
    "aa 4",
  ],
  [
    "a loop that the handler leaves open is found by a bare NEXT",
    "trs80",
    [
      '10 ON ERROR GOTO 30:FOR I=1 TO 2:ERROR 5:NEXT:PRINT "OUT":END',
      "30 FOR J=1 TO 2:IF J=1 THEN RESUME NEXT",
      "40 PRINT I;J:END",
    ],
    "1 2",
  ],
  ["a runaway GOSUB is trapped", "trs80", trapped("10 GOSUB 10"), "12 10"],
  [
    "a recursion that runs out of memory can be resumed",
    "gwbasic",
    trapped("10 GOSUB 20:PRINT N:END", "20 N=N+1:IF RND<2 THEN GOSUB 20:N=N-1", "30 RETURN"),
    "7 20 0",
  ],
  [
    "a FOR that opens a subroutine can be tried again",
    "gwbasic",
    [
      "10 ON ERROR GOTO 40:GOSUB 20:END",
      "20 FOR K=1 TO 2/X:PRINT K;:NEXT:FOR T=1/Y TO 9:NEXT:RETURN",
      "40 X=1:Y=K:RESUME",
    ],
    "1 2",
  ],
  [
    "RESUME leaves the handler's own GOSUB pending",
    "gwbasic",
    [
      '10 ON ERROR GOTO 30:ERROR 5:PRINT "A";:RETURN',
      "20 RESUME NEXT",
      '30 GOSUB 20:PRINT "B":END',
    ],
    "AB",
  ],
  [
    "an error is still being handled after its handler's RETURN",
    "trs80",
    [
      '10 ON ERROR GOTO 30:GOSUB 20:PRINT "A";:RESUME NEXT',
      '20 ERROR 5:PRINT "B":END',
      "30 RETURN",
    ],
    "AB",
  ],
  [
    "a handler that only RETURNs has not resumed",
    "gwbasic",
    ["10 ON ERROR GOTO 30:GOSUB 20:GOTO 40", "20 ERROR 5", "30 RETURN", '40 PRINT "A"'],
    "A ?No RESUME in 40",
  ],
  [
    "a handler's own loop may hold its RESUME",
    "applesoft",
    ["10 ONERR GOTO 30", "20 PRINT 6/X:END", "30 FOR X=0 TO 2:IF X=2 THEN RESUME", "40 NEXT"],
    "3",
  ],
])("%s (%s)", async (_, dialect, lines, expected) => {
  expect(await outcome(dialect, lines)).toBe(expected);
});

test("loops and subroutines that cannot go wrong pay nothing for a handler", async () => {
  const listing = [
    "10 ON ERROR GOTO 90:DEFINT I",
    "20 FOR I=1 TO 9:FOR X=1 TO I:GOSUB 50:NEXT:NEXT:KILL F$:END",
    "50 INPUT F$:OPEN F$ FOR INPUT AS 1",
    "60 RETURN",
    "90 IF ERL=50 THEN RESUME 50 ELSE RESUME NEXT",
  ].join("\n");
  const { code } = await convert(listing, { dialect: "gwbasic" });
  expect(code.match(/\b(try|for|isInSubroutine|openLoop)\b/g)).toEqual([
    "for",
    "for",
    "try",
    "try",
  ]);
});

test("an Apple's handler sees the string of an answer that was refused after it", async () => {
  const listing = '10 ONERR GOTO 30\n20 P$="OLD":INPUT P$:END\n30 PRINT PEEK(222);P$';
  const { output } = await run(listing, { dialect: "applesoft", input: ['"A"B'] });
  expect(output).toBe('?"A"B\n254A\n');
});

test("a GOSUB into QBasic's loop finds the step that an earlier call left", async () => {
  const lines = [
    "10 FOR K=1 TO 1:GOSUB 620:FOR I=0 TO 0 STEP .5:NEXT I:NEXT K",
    "20 GOSUB 630:PRINT I:END",
    "620 FOR I=1 TO D",
    "630 GOSUB 680:GOSUB 680",
    "640 NEXT I",
    "650 FOR L=1 TO 2:V(L)=1:NEXT L",
    "680 RETURN",
  ];
  expect(await outcome("qbasic", lines)).toBe("1.5");
});
