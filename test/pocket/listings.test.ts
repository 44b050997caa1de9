import { check, convert, run } from "@ungoto/api";
import { describe, expect, it } from "vitest";
import { complaintsAbout } from "../emit/checkers.ts";
import { listingOf, outcomeOf } from "./support.ts";

const dialect = "pocket";

const CASES: Record<string, [lines: string, shown: string, input?: string[]][]> = {
  expressions: [
    [
      "A=2,B=3: PRINT 2AB: PRINT 1/2A: PRINT 2A^3: PRINT 2^3^2: PRINT -A^2",
      "12. 0.25 16. 512. -4.",
    ],
    ["A=15: PRINT SIN 2A: PRINT SIN 30*100: PRINT INT A/2: PRINT LOG ABS -100", "0.5 50. 7.5 2."],
    [
      "E=2: PRINT [E]4: PRINT E2: PRINT 3E-1: PRINT 1E-1: PRINT √9π/[PI]",
      "10000. 100. 5. 0.1 1.692568751",
    ],
    ["A=(1+2: P. (A>1)+(A>2): G.20 | P. 1.23456789019", "2. 1.23456789"],
    ["PRINT 1: A=9[E]99*2", "1. ?ERROR 1 IN 10"],
  ],
  "decimal numbers": [
    ["A=.1+.2: PRINT A=.3: B=12.3: PRINT B-INT B=.3: PRINT INT (10^7)", "1. 1. 10000000."],
    ["INPUT A: A=ABS A: IF A-INT A=.1 PRINT 1/3*3", "?7.1 0.999999999", ["7.1"]],
  ],
  cells: [
    ['B=7: I=2: PRINT A(I): A(I+1)=8: PRINT C: A$(26)="Z": PRINT Z$', "7. 8. Z"],
    ["FOR I=1 TO 20: A(I)=15: PRINT I: IF I>9 END | NEXT I", "1. 2. 3. 4. 5. 6. 7. 8. 15."],
    ["FOR A(27)=1 TO 2: PRINT A(27): NEXT A(27): FOR A(2)=5 TO 5: PRINT A(2): NEXT B", "1. 2. 5."],
    ['A$="ABCDEFGHIJ": PRINT A$: PRINT A', "ABCDEFG ?ERROR 1 IN 10"],
    ['A(30)=1: B$="X": B=2: CLEAR: PRINT A(30);B$;B | A(205)=1', "0.0. ?ERROR 4 IN 20"],
    ['A$(30)="X": CLEAR: PRINT A(30)', "0."],
    ['A$(30)="X": B=A(30): PRINT 1', "?ERROR 1 IN 10"],
    ["FOR I=1 TO 2: GOSUB 20: PRINT B: I=5: NEXT I: END | B=3: CLEAR: RETURN", "0."],
  ],
  "a loop whose cell is worked out": [
    ["N=30: FOR A(N)=1 TO 5 STEP 2: PRINT A(30): NEXT A(N): PRINT A(N)", "1. 3. 5. 7."],
    ["N=2: FOR A(N)=3 TO 2 STEP -1: FOR I=1 TO 2: PRINT BI: NEXT I: NEXT B", "3. 6. 2. 4."],
    [
      "N=26 | N=N+1: FOR A(N)=0 TO 1: IF N<28 GOTO 20 | PRINT 2A(27)+A(28) | NEXT A(N): N=N-1: IF N>26 GOTO 40",
      "0. 1. 2. 3.",
    ],
    ["N=30: FOR A(N)=1 TO 2: N=31: NEXT A(N)", "?ERROR 3 IN 10"],
  ],
  tape: [
    [
      'B=2,C$="X",A(30)=4: PRINT #"D/1": CLEAR: INPUT #"D/1": PRINT B;C$;A(30) | PRINT #"E";A(30): INPUT #"E";B: PRINT B: INPUT #"F"',
      "2.X4. 4. ?ERROR 5 IN 20",
    ],
  ],
  STOP: [
    ["FOR I=1 TO 2: STOP: PRINT I: NEXT I", "BREAK AT 10 >CONT 1. BREAK AT 10 >", ["CONT", ""]],
    ['A=4: STOP: END | "B" PRINT A', "BREAK AT 10 >!B 4. >", ["!B"]],
    ['STOP | "B" PRINT 1', "BREAK AT 10 >X ERROR 1: TYPE CONT, OR ! AND A KEY >", ["X", ""]],
  ],
  control: [
    ['IF -1 PRINT "NO" | IF 1 IF "X" LET A=2: PRINT A | IF A THEN 50 | PRINT "NO" | END', "2."],
    [
      'FOR K=1 TO 2: GOSUB 10K+10: NEXT K: GOTO K | PRINT "A": RETURN | PRINT "B": RETURN',
      "A B ?ERROR 2 IN 10",
    ],
    [
      'INPUT W$: GOSUB W$: GOTO "LAST" | "ONE" PRINT 1: RETURN | "TWO": PRINT 2: RETURN | "LAST" END',
      "?TWO 2.",
      ["TWO"],
    ],
    ["FOR I=1 TO 3.9 STEP 1.9: PRINT I: NEXT I | FOR I=1 TO 2 STEP .5", "1. 2. 3. ?ERROR 1 IN 20"],
    ["PRINT 1: RETURN", "1. ?ERROR 3 IN 10"],
  ],
  INPUT: [
    ['A=1,B=2: INPUT "A=";A,"B=",B: PRINT "BOTH" | PRINT A;B', "A=5 B= 5.2.", ["5", ""]],
    ['Q$="X": INPUT A: PRINT A', "?Q ERROR 1: TYPE A NUMBER, OR ! AND A KEY ?4 4.", ["Q", "4"]],
    ["Y=1,B=3: A(30)=7: INPUT X: PRINT X", "?2B^2+Y/4-A(30)+N 11.25", ["2B^2+Y/4-A(30)+N"]],
    ["B=15: INPUT X: PRINT X", "?sin 2b*(√9>2 0.5", ["sin 2b*(√9>2"]],
    ["INPUT X: PRINT X", "?1/0 ERROR 1: TYPE A NUMBER, OR ! AND A KEY ?-2^2 -4.", ["1/0", "-2^2"]],
  ],
  keys: [
    ['"A" INPUT "GO",X: GOTO 10 | "S" N=N+1: PRINT N: GOTO 10', "GO!S 1. GO!s 2. GO", ["!S", "!s"]],
    [
      'END | "B" AREAD X: T=T+X: PRINT T',
      ">3 !B 3. >!B 6. >!Z ERROR 2: THE KEYS ARE !B >",
      ["3 !B", "!B", "!Z"],
    ],
    ['GOSUB "S": END | "S" PRINT 1: RETURN', "1."],
    ['GOSUB 20: PRINT 1: END | INPUT X | "S" RETURN', "?!S ?ERROR 3 IN 30", ["!S"]],
    ['FOR I=1 TO 2: PRINT I: INPUT X | "S" NEXT I', "1. ?!S ?ERROR 3 IN 20", ["!S"]],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  it.each(cases)("%s", async (lines, shown, input) => {
    expect(await outcomeOf(lines, { dialect, input })).toBe(shown);
  });
});

it("lays out the display of 24 characters", async () => {
  const lines =
    'PRINT 5: PRINT "AB",-1.5: PRINT "ABCDEFGHIJKLMNOPQRSTUVW";12 | PRINT USING "###.#";"X";1.29';
  const { output } = await run(listingOf(lines), { dialect });
  const rows = [
    "5.".padStart(24),
    `AB${"-1.5".padStart(22)}`,
    "ABCDEFGHIJKLMNOPQRSTUVW1",
    "X  1.2",
  ];
  expect(output).toBe(`${rows.join("\n")}\n`);
});

it("keeps the angle unit in native mode, and computes in doubles", async () => {
  const lines = "PRINT SIN 30: RADIAN: PRINT COS π: PRINT .1+.2=.3";
  expect(await outcomeOf(lines, { dialect, numbers: "native" })).toBe("0.5 -1. 0.");
});

it("makes cells of only the letters that A(n) can reach", async () => {
  const lines = "FOR I=1 TO 5: A(26+I)=I: NEXT I: B=4: K=2: PRINT A(K)";
  const { code } = await convert(listingOf(lines), { dialect });
  expect(code).toContain("for (let i = 1; i <= 5; i++)");
  expect(code).toContain("a[B] = 4");
});

it("leaves out the lines that a computed jump cannot reach", async () => {
  const lines =
    "AREAD A: GOTO 30+10(A>1) | PRINT 20 | PRINT 30 | K=60: GOTO K | PRINT 50 | PRINT 60";
  const { code } = await convert(listingOf(lines), { dialect });
  expect(code.match(/(?<=println\()\d+/g)).toEqual(["30", "60"]);
});

it("emits code that passes the type checker", async () => {
  const listings = Object.values(CASES).flatMap((cases) =>
    cases.map(([lines]) => listingOf(lines)),
  );
  const converted = await Promise.all(listings.map((listing) => convert(listing, { dialect })));
  expect(complaintsAbout(converted.map(({ code }) => code)).flat()).toEqual([]);
}, 60_000);

it("is detected, with the colon that the machine shows after a number", async () => {
  const { dialect: detected } = await convert('10: "A" GOSUB "B": END\n20:"B" PAUSE "HI": RETURN');
  expect(detected).toBe(dialect);
});

it.each([
  ['GOSUB " T": END | "T" RETURN', "undefined-label", /Line 20 has "T"/],
  ["IF A=1 B=2", "syntax-error", /needs LET/],
  ['IF A$<"B" END', "syntax-error", /only with =/],
])("check finds the fault in %s", async (lines, rule, message) => {
  const [first] = await check(listingOf(lines), { dialect });
  expect(first).toMatchObject({ rule, line: 10, message: expect.stringMatching(message) });
});
