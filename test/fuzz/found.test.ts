import { expect, test } from "vitest";
import { typeErrorsIn } from "../emit/checkers.ts";
import { examine } from "./examine.ts";
import type { Trial } from "./seeds.ts";

const FOUND: Trial[] = [
  { dialect: "gwbasic", content: "10 PALETTE USING B$(1):PALETTE USING D#(1)" },
  { dialect: "pocket", content: "10 INPUT N:INPUT #\n20 FOR I=1 TO N:PRINT I:NEXT I" },
  { dialect: "qbasic", content: 'SUB Show (n%)\nA$ = "X": b(2) = n%' },
  { dialect: "trs80", content: "10 INPUT N:ERROR 5\n20 FOR I=1 TO N:PRINT I:NEXT" },
  { dialect: "gwbasic", content: "10 INPUT N:ERROR 5\n20 FOR I=1 TO N:PRINT ABS(I):NEXT" },
  { dialect: "qbasic", content: "TYPE Spot\nEND XTYPE\nDIM p AS Spot, q(2) AS Spot\nq(1) = p" },
  ...["q() = p", "p = q()", "SWAP q(), p", "GET #1, , q()"].map((statement): Trial => ({
    dialect: "qbasic",
    content: `TYPE Spot\ntag AS STRING * 4\nEND TYPE\nDIM p AS Spot, q(2) AS Spot\n${statement}: INPUT q(1).tag`,
  })),
  { dialect: "qbasic", content: 'PRINT LBOUND("A", 1): PRINT UBOUND(3)' },
  { dialect: "pocket", content: '10 END GOSUB 100\n100 PRINT "A"' },
  { dialect: "gwbasic", content: `10 PRINT ${"A+".repeat(3000)}1` },
  { dialect: "gwbasic", content: "10 SCREEN 0,0,0,0,1" },
  { dialect: "pocket", content: '10 CLOAD\n40 "A":BEEP 1' },
  { dialect: "trs80", content: '10 PRINT USING "##";1;TAB(5);2\n20 PRINT USING "##";@5,2' },
  {
    dialect: "ecma55",
    content: `10 GOSUB 50:INPUT A:IF A THEN 10
20 INPUT D:IF D THEN GOSUB 50
30 IF RND<.5 THEN 20
40 END
50 FOR I=1 TO 0 STEP 0
60 NEXT I
70 RETURN`,
  },
  {
    // Z is shared, and only counted in a function that has a bare `let`.
    dialect: "trs80",
    content: `10 REM TEXT
20 FOR I=1 TO 3:READ T(I):NEXT 
30 REM TEXT
40 REM TEXT
50 DATA 0,3,1,4,2,0,3,1,4,2,0,3,1,4,2,0,3,1,4,2,0,3,1,4,2,0,3,1,4,2
60 REM TEXT
70 REM TEXT
80 REM TEXT
90 FOR K=1 TO 2
100 A(J)=(((INT((((RND(0)) * 2) + 0))) + D) / 4):B=T(K)
110 REM TEXT
120 FOR J=0 TO 1
130 Z=(Z + 1):IF (Z < 25) THEN ON (INT((((RND(0)) * 1) + 1))) GOTO 140,190
140 IF ((INT((((RND(0)) * 6) + 0))) = 1) THEN GOTO 200
150 REM TEXT
160 REM TEXT
170 REM TEXT
180 NEXT J
190 ON (-((I = A))) GOSUB 300,290,300
200 REM TEXT
210 REM TEXT
220 REM TEXT
230 REM TEXT
240 REM TEXT
250 REM TEXT
260 NEXT K
270 REM TEXT
280 REM TEXT
290 REM TEXT
300 REM TEXT`,
  },
  {
    // A copy made to save a label gave a loop a second entry.
    dialect: "mc10",
    content: `20 FOR I=1 TO 3:READ T(I):NEXT 
60 FOR K=1 TO 4
130 FOR J=0 TO 1
140 FOR I=4 TO C STEP (-(1))
170 NEXT I
180 IF (B <> 4097) THEN B=(D - D):INPUT T(I),A:GOTO 220
190 NEXT J
200 NEXT K
220 IF (B >= 1) THEN GOTO 240
230 FOR K=K TO (((D * A) / 5) - ((INT((((D * A) / 5) / 5))) * 5))
240 REM
250 IF 1 THEN GOTO 200
280 IF (J >= 1) THEN READ A,D:F=1:END
300 NEXT K
310 FOR K=T(K) TO (4097 - ((INT((4097 / 5))) * 5))
320 IF (0 <> I) THEN NEXT 
330 REM
340 IF (F <> 1) THEN GOTO 330
350 IF ((INT((((RND(0)) * 6) + 0))) = 1) THEN PRINT "L350";A:RETURN
360 IF 1 THEN GOTO 180
370 NEXT K
410 IF (T(I) = D) THEN GOTO 470
440 IF (A = I) THEN NEXT I
470 REM
480 FOR I=2 TO B
490 NEXT I
520 IF (0 >= D) THEN GOSUB 530:PRINT "L520";0;A:NEXT K
530 REM
570 RETURN`,
  },
  {
    // The endless first loop becomes a function, whose result was stored.
    dialect: "gwbasic",
    content: `10 PRINT A
60 FOR K=D TO 3 STEP 0
70 IF (0 <> (INT((((RND) * 3) + 0)))) THEN GOTO 110
80 PRINT A
90 INPUT B:Z=(Z + 1):IF (Z < 25) THEN GOTO 70
100 PRINT A
110 IF (1 >= D) THEN GOTO 160
120 PRINT A
130 FOR J=B TO (A - ((INT((A / 5))) * 5))
140 NEXT J
150 C=(-((A + (INT((((RND) * 1) + 0)))))):P$=MID$(P$,C,5):GOSUB 630
160 PRINT A
180 NEXT K
190 PRINT A
210 FOR K=2 TO A
220 IF (A < C) THEN PRINT "L220";B;LEFT$(P$,5):W$(J)=STR$(A):GOTO 230
240 FOR J=I TO ((2 - C) - ((INT(((2 - C) / 5))) * 5))
270 FOR I=T(K) TO (3 - ((INT((3 / 5))) * 5))
280 NEXT I
290 IF ((INT((((RND) * 5) + 0))) = 1) THEN Z=(Z + 1):IF (Z < 25) THEN GOTO 300
310 NEXT J
410 IF (.1 <> A) THEN PRINT "L410":P$="2":RESTORE
420 PRINT A
430 IF (NOT((C < 1))) THEN A=I:DIM A(9)
440 PRINT A
460 PRINT A
470 PRINT A
590 PRINT A
610 NEXT K
640 RETURN`,
  },
];

test("listings that the long run found fault with convert to code that tsc accepts", async () => {
  const modules: string[] = [];
  for (const trial of FOUND) {
    const findings = await examine(trial);
    expect(findings.faults, trial.content).toEqual([]);
    modules.push(...findings.modules);
  }
  expect(modules).toHaveLength(FOUND.length * 2);
  expect(typeErrorsIn(modules).flat()).toEqual([]);
});
