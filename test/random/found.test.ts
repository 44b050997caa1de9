// Small cases of the faults that random programs have shown.
import { run, type Dialect } from "@ungoto/api/index";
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
    "K = -2: GOTO inside\nFOR K = 1 TO 0\nPRINT K;\ninside: NEXT",
    "-1  0 ",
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
