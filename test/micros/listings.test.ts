import type { DialectName } from "../../packages/syntax/src/listing.ts";
import { expect, test } from "vitest";
import { printedBy } from "./support.ts";

test.each<[DialectName, string, string]>([
  ["c64", "PRINT INT(.1*10);INT(10*.1);3^2=9;-2^2", " 1  0  0 -4 \n"],
  ["c64", "PRINT 4294967295+1-4294967295", " 0 \n"],
  ["c64", "A%=-3.1:PRINT A%;ST:START=1", "-4  0 \n?SYNTAX 10"],
  ["c64", 'IF "X" THEN GO TO 30|PRINT 1|OPEN 1,3:PRINT#1,"A";:PRINT #1', "A?SYNTAX 30"],
  ["c64", 'TI$="000001":PRINT TI;TI$', " 60 000001\n"],
  ["applesoft", "P R I N T 1 AND 2;NOT 0+5;-2^2", "164\n"],
  ["applesoft", "A=1:FOR I=ATO1:PRINT ATN(0):NEXT|IF I=A THEN END", "0\n?SYNTAX 20"],
  ["applesoft", "GRADE=5", "?SYNTAX 10"],
  ["applesoft", "A%=-32768", "?ILLEGAL QUANTITY 10"],
  ["applesoft", "GOSUB 20:PRINT 1|POP:RETURN", "?RETURN WITHOUT GOSUB 20"],
  [
    "applesoft",
    'ONERR GOTO 30:PRINT "NO"|PRINT 8/D:END|PRINT PEEK(222);" ";PEEK(218):D=2:RESUME',
    "133 20\n4\n",
  ],
  ["applesoft", "ONERR GOTO 30|INPUT A|PRINT PEEK(222)", "?X\n254\n"],
  ["mc10", "X=RND(-1):PRINT INT(X)=X", " 0 \n"],
  ["mc10", "A=1/3:PRINT 1/3=A;10^7", "-1  9999999.99 \n"],
  ["mc10", "PRINT TAB(13)1,2:PRINT TAB(13)1;,2", "              1  2 \n              1 \n 2 \n"],
  ["mc10", "DIM A,B(2):PRINT ATN(1);.:MONEY=1", " 0  0 \n?SN 10"],
  ["mc10", "DATA 1:REM|READ A:READ A", "?SN 10"],
])("%s: %s", async (dialect, text, expected) => {
  expect(await printedBy(dialect, text, { input: ["X"] })).toBe(expected);
});
