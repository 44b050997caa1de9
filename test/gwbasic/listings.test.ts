import { run } from "@ungoto/api";
import { expect, test } from "vitest";

test.each([
  [
    "a file is found by its folder",
    '10 MKDIR "D":CHDIR "D":OPEN "O",1,"A":PRINT #1,7:CLOSE:OPEN "I",1,"\\D\\A":INPUT #1,X:PRINT X',
    " 7 \n",
  ],
  ["VARPTR$ serves PLAY", '10 M$="CDE":PLAY "X"+VARPTR$(M$):PRINT "PLAYED"', "PLAYED\n"],
  ["a function may PEEK", "10 DEF SEG=0:DEF FNW(X)=PEEK(X):PRINT FNW(1098)", " 80 \n"],
  [
    "a step that works out as 0 never ends its loop",
    '10 INPUT S:FOR I=3 TO 3 STEP S:N=N+1:IF N=3 THEN END\n20 PRINT N;:NEXT:PRINT "OUT"',
    "? 0\n 1  2 ",
  ],
  [
    "ERASE lets DIM come again",
    "10 DIM A(2):A(1)=5:ERASE A:DIM A(20):PRINT A(1);A(20)",
    " 0  0 \n",
  ],
])("%s", async (_, listing, output) => {
  expect(await run(listing, { dialect: "gwbasic", input: ["0"] })).toMatchObject({
    output,
    end: "end",
  });
});
