import type { Dialect } from "@ungoto/api";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { APPLE, GW, PRG, TAPE } from "../read/saved-files.ts";

/** A file with one character for each byte, and the dialect to read it as. */
export interface Trial {
  content: string;
  dialect?: Dialect;
  /** Which of the functions to put it through, if not all. */
  turn?: number;
}

const COMMON = `10 DIM A(3),B$(2,2):DEF FNA(X)=X*X+Y
20 FOR I=1 TO 3 STEP S:READ A(I),B$(1,1):NEXT I
30 INPUT "N";N,A(N),N$:ON N GOSUB 60,70:ON N GOTO 10,50
40 IF N$<"A" OR NOT N THEN PRINT TAB(3);FNA(N),MID$(N$,2);:GOTO 30
50 RESTORE:X=INT(RND(1)*6+1):IF X=2 THEN END
60 Y=Y+1:IF Y<3 THEN GOSUB 60:REM AGAIN
70 RETURN
80 DATA 1,"A,B",2.5E3, C`;

const LISTINGS: Record<Dialect, string[]> = {
  altair: [COMMON, `10 CLEAR 100:POKE 1,PEEK(2):OUT 1,USR(3)\n20 IF FRE(0) THEN RUN 20\n30 NEXT`],
  c64: [
    `10 PRINT"{clr}";TI$;ST:TI$="000000":A%=TI/60
20 GET K$:IF K$="" THEN 20
30 OPEN 1,8,2,"F":PRINT#1,A%:INPUT#1,B$:GET#1,C$:CMD 1:CLOSE 1
40 POKE 53280,A% AND 15:SYS 64738:CLR:GO TO 10`,
  ],
  applesoft: [
    `10 HOME:ONERR GOTO 50
20 GET A$:GOSUB 40:HPLOT 1,2 TO X,Y:HTAB 3:PRINT CHR$(4);"OPEN F"
30 FOR I=1 TO 3:PLOT I,SCRN(1,2):A%(I)=1/X:NEXT:END
40 IF A$ THEN POP:GOTO 30
45 RETURN
50 IF PEEK(222)=133 THEN X=1:RESUME
60 POKE 216,0:GOTO 20`,
  ],
  mc10: [`10 CLS 0:PRINT@32,"A";:SET(1,2,3)\n20 A$=INKEY$:IF A$="" THEN 20\n30 RESTORE:RUN`],
  trs80: [
    `10 CLEAR 500:DEFINT I-K:DEFSTR S:DEFDBL D:ON ERROR GOTO 50
20 D=1D0/3+I:S=STRING$(3,65):PRINT@5,USING"##.#";D;A#(I)
30 FOR I=1 TO 3:IF POINT(I,1) THEN SET(I,2) ELSE ERROR 5
40 NEXT:INPUT D,S:END
50 IF ERL=30 THEN RESUME NEXT ELSE IF ERR=2 THEN RESUME 20 ELSE RESUME`,
  ],
  gwbasic: [
    `10 OPTION BASE 1:DEFINT I:DEF FNA$(X$,N#)=LEFT$(X$,N#):COMMON A,B()
20 WHILE I<&H10:SWAP A,B(I):MID$(S$,2)=FNA$(S$,2):I=I\\2 MOD 3:WEND
30 ERASE B:LINE INPUT;"A";S$:D#=D#^2 XOR 1:WRITE D#,S$:CHAIN "B"`,
    `10 ON ERROR GOTO 60:ON KEY(1) GOSUB 50:KEY(1) ON:ON TIMER(1) GOSUB 50
20 OPEN "R",1,"F",8:FIELD 1,4 AS A$,4 AS B$(1):LSET A$=MKS$(1):PUT 1:GET 1
30 IF INKEY$="" THEN 30 ELSE LINE (1,2)-STEP(3,4),1,BF:PLAY "L=N;"
40 FOR I=1 TO 2:INPUT#1,X,A$:PRINT#1,USING "&";A$:NEXT:END
50 N=N+1:IF N>2 THEN RETURN 40 ELSE RETURN
60 IF ERR=53 THEN RESUME NEXT ELSE ON ERROR GOTO 0`,
  ],
  qbasic: [
    `DECLARE SUB Show (n%, a())
CONST Top = 3
DIM SHARED total AS LONG, a(1 TO Top)
DO WHILE total < 9
SELECT CASE Twice(total)
CASE 1, 2 TO 3: Show n%, a()
CASE IS > 4: EXIT DO
CASE ELSE: GOSUB more
END SELECT
LOOP
END
more: total = total + 1: RETURN
SUB Show (n%, a())
STATIC calls
FOR i = 1 TO UBOUND(a): n% = n% + a(i): NEXT
END SUB
FUNCTION Twice (x&)
IF x& > 2 THEN
Twice = Twice(x& - 1)
ELSEIF x& THEN
EXIT FUNCTION
END IF
END FUNCTION`,
    `TYPE Spot
x AS INTEGER
tag AS STRING * 4
END TYPE
DIM p AS Spot, q(2) AS Spot
ON ERROR GOTO oops
REDIM b$(n)
p.x = 1: q(1) = p: SWAP q(0), p: INPUT q(1).tag
DO: READ d#: LOOP UNTIL d# > 1
items: DATA 1, 2
END
oops: RESTORE items: RESUME NEXT`,
  ],
  pocket: [
    `10 "A":AREAD X:DEGREE:INPUT "N";N,A$
20 FOR I=1 TO N:A(I+26)=2X+SIN I:NEXT I
30 IF N>2 LET B$="B":GOSUB B$
40 PAUSE USING "##.#";N:BEEP 1:GOTO 10N
50 "B":PRINT A$,X:CLEAR:RETURN`,
  ],
  ecma55: [
    `10 OPTION BASE 1
20 DIM A(3)
30 DEF FNA=2
40 FOR I=1 TO 3
50 READ A(I)
60 IF A(I)<RND THEN 80
70 ON FNA GO TO 80,90
80 NEXT I
90 PRINT TAB(I);A$,A(1)^2
100 DATA 1,2,3
110 END`,
  ],
};

/** Every `.bas` file in a folder or below it. A folder that is named for a dialect sets it. */
export function listingsIn(folder: string): Trial[] {
  const dialects = Object.keys(LISTINGS) as Dialect[];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.bas$/i.test(name))
    .sort()
    .map((name) => ({
      content: readFileSync(join(folder, name), "latin1"),
      dialect: dialects.find((dialect) => name.split(/[\\/]/).includes(dialect)),
    }));
}

function fixtures(): Trial[] {
  return readdirSync("test/fixtures")
    .sort()
    .flatMap((name) => [
      ...readFileSync(join("test/fixtures", name), "latin1").matchAll(/```basic.*\n([^]*?)```/g),
    ])
    .map(([, content]) => ({ content }));
}

/** In groups that are each as likely to be drawn from. */
export const SEEDS: Trial[][] = [
  ...Object.entries(LISTINGS).map(([dialect, listings]) =>
    listings.map((content) => ({ content, dialect: dialect as Dialect })),
  ),
  [...fixtures(), ...listingsIn("examples")],
  [PRG, APPLE, TAPE, GW].map((content) => ({ content })),
];
