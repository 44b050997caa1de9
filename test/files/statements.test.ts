import { run } from "@ungoto/api";
import * as c64 from "@ungoto/runtime/c64";
import * as gw from "@ungoto/runtime/gwbasic";
import { describe, expect, test } from "vitest";
import { outputOf } from "../gwbasic/support.ts";

/** Each error prints as E and its code, and the program goes on. */
async function trapped(dialect: "gwbasic" | "qbasic", rows: string[], procedures = "") {
  const numbered = rows.map((row, index) => `${index + 2} ${row}: PRINT: CLOSE`).join("\n");
  const handler = '98 END\n99 PRINT "E" + MID$(STR$(ERR), 2); " ";: RESUME NEXT';
  const listing = `1 ON ERROR GOTO 99\n${numbered}\n${handler}\n${procedures}`;
  const { output, error } = await run(listing, { dialect });
  expect(error).toBeUndefined();
  return output
    .trimEnd()
    .split("\n")
    .map((row) => row.trim().replace(/ +/g, " "));
}

async function expectRows(dialect: "gwbasic" | "qbasic", cases: string[][], procedures?: string) {
  const rows = cases.map(([row]) => row);
  expect(await trapped(dialect, rows, procedures)).toEqual(cases.map(([, printed]) => printed));
}

const LINE_FEEDS = [
  'OPEN "O",1,"L": L$=CHR$(10): PRINT#1,"a";L$;"b,1";L$;"2": PRINT#1,"x";L$: PRINT#1,"y": CLOSE: OPEN "I",1,"L": INPUT#1,A$,N: LINE INPUT#1,B$: PRINT A$;N;LEN(B$);EOF(1);',
  "ab 12 5 -1",
];

test("GW-BASIC's files, folders and drives", () =>
  expectRows("gwbasic", [
    ['OPEN "R",1,"R",129: OPEN "O",1,"": GET 1: PUT 2,1: FIELD 1,1 AS F$', "E5 E52 E54 E54 E52"],
    LINE_FEEDS,
    ['OPEN "R",1,"R",2: A$=INPUT$(3,1)', "E50"],
    ['MKDIR "D": MKDIR "D": MKDIR "L": MKDIR "N\\M": CHDIR "N": RMDIR "N"', "E75 E75 E76 E76 E76"],
    ['OPEN "O",1,"N\\X": OPEN "O",1,"..\\X": KILL "D\\*.*": KILL "B:L"', "E76 E76 E53 E53"],
    ['CHDIR "D": OPEN "O",1,"X": CLOSE: KILL "*.*": RMDIR "\\D": OPEN "I",1,"..\\L"', "E75"],
    ['NAME "C:\\L" AS "M": CHDIR "..": RMDIR "D": NAME "D\\M" AS "B:M"', "E75 E74"],
    ['OPEN "O",1,"B:R": OPEN "I",2,"R": KILL "B:*.*": KILL "D/M": RMDIR "D"', "E55"],
    [
      'MKDIR "P": MKDIR "P\\Q": NAME "R" AS "P\\Q\\R": NAME "P" AS "S": OPEN "I",1,"S\\Q\\R": CHDIR "P": NAME "P" AS "T"',
      "E76 E53",
    ],
  ]));

test("FILES shows the folder, its entries and the room left", async () => {
  const start = () => {
    gw.makeFolder("sub");
    gw.open("muchtoolong.name", "output", 1);
    gw.listFiles();
  };
  expect(await outputOf(start)).toBe(
    "C:\\\nMUCHTOOL.NAM      SUB         <DIR> \n 16769024 Bytes free\n",
  );
});

// These values are those of QBasic 1.1 itself.
test("QBasic's files", () =>
  expectRows(
    "qbasic",
    [
      LINE_FEEDS,
      [
        'OPEN "B" FOR BINARY AS 1: s$ = "ABC": PUT 1, , s$: SEEK 1, 2: PRINT INPUT$(2, 1); EOF(1); LEN(INPUT$(2, 1)); EOF(1); LOC(1); SEEK(1);',
        "BC 0 0 -1 3 4",
      ],
      [
        'OPEN "B", 1, "B": s$ = "xxxxx": GET 1, 2, s$: PRINT ASC(RIGHT$(s$, 1)); LOC(1);: PRINT #1, 1: INPUT #1, n: GET 1, 0, n: GET 1, 1',
        "0 3 E54 E54 E63 E40",
      ],
      [
        'OPEN "R" FOR RANDOM AS 1 LEN = 10: n% = 5: PUT 1, 2, n%: PRINT LOF(1);: GET 1, 2, n%: PRINT EOF(1);: GET 1, 2, n&: PRINT EOF(1); n&; SEEK(1);: SEEK 1, 1: PRINT EOF(1); LOC(1);',
        "12 0 -1 5 3 0 0",
      ],
      [
        'OPEN "S" FOR RANDOM AS 1 LEN = 6: s$ = "abcd": PUT 1, 1, s$: GET 1, 1, t$: PRINT t$; LOF(1);: s$ = "abcde": PUT 1, 2, s$: GET 1, 1, d#',
        "abcd 6 E59 E59",
      ],
      [
        'OPEN "F" FOR RANDOM AS 1 LEN = 400: FIELD 1, 300 AS f$: PRINT LEN(f$);: PUT 1, 1, n%: CLOSE: PRINT LEN(f$);: GET 1, 1: SEEK 1, 1',
        "300 E56 0 E52 E52",
      ],
      [
        'OPEN "T" FOR OUTPUT AS 1: PRINT #1, "abcdef": SEEK 1, 3: PRINT #1, "X";: PRINT SEEK(1);: INPUT #1, a$: CLOSE: OPEN "T" FOR INPUT AS 1: INPUT #1, a$: PRINT a$; LOF(1) / 7;',
        "4 E62 abXdef 1.142857142857143",
      ],
      [
        'OPEN "T" FOR APPEND AS 1: OPEN "B" FOR BINARY AS 7: PRINT SEEK(1); FILEATTR(1, 1); FILEATTR(7, 1); FILEATTR(7, 2);: n = FILEATTR(1, 3)',
        "9 8 32 6 E5",
      ],
      [
        'OPEN "R" FOR RANDOM ACCESS READ AS 1: GET 1: PUT 1: OPEN "B" FOR BINARY ACCESS WRITE SHARED AS 2: GET 2, , n: OPEN "B" FOR BINARY ACCESS READ WRITE AS 3: GET 3, , n: PUT 3, , n',
        "E75 E75",
      ],
      [
        'OPEN "V" FOR RANDOM AS 1: FIELD 1, 4 AS v$: LSET v$ = "main": Own: Own: Show "arg": PRINT v$;',
        "[]sub[]subargmain",
      ],
    ],
    `SUB Own: PRINT "["; v$; "]";: OPEN "W" FOR RANDOM AS 2: FIELD 2, 3 AS v$: LSET v$ = "sub": PRINT v$;: CLOSE 2: v$ = "x": END SUB
     SUB Show (v$): PRINT v$;: END SUB`,
  ));

test("QBasic words its file errors in its own way", async () => {
  const { error } = await run("OPEN f$ FOR INPUT AS 1", { dialect: "qbasic" });
  expect(error?.message).toBe("Bad file name or number");
});

test("text with Unix's line ends is read by the line, and stays so when it is added to", async () => {
  const listing = `10 OPEN "A",1,"T":PRINT#1,"C":CLOSE:OPEN "I",1,"T"
    20 WHILE NOT EOF(1):INPUT#1,A$:PRINT A$;"/";:WEND`;
  const { output } = await run(listing, { dialect: "gwbasic", files: { T: "A\nB\n" } });
  expect(output).toBe("A/B/C/");
});

test("the C64's INPUT#, CLR, wildcards and drives", async () => {
  const listing = `10 OPEN 2,8,2,"AB,S,W":PRINT#2,"1,2,3":PRINT#2:PRINT#2,"4":CLR
    20 OPEN 2,9,2,"AB,S,W":CLOSE 2:OPEN 2,8,2,"A*":INPUT#2,A,B:INPUT#2,C:D=9:INPUT#2,D,A
    30 PRINT A;B;C;D;ST:CLOSE 2:OPEN 15,8,15,"R:AC=AB":PRINT#15,"S0:AB,A?":INPUT#15,E,E$,N
    40 PRINT E$;N:OPEN 2,9,2,"AB":INPUT#15,E:PRINT E`;
  const { output } = await run(listing, { dialect: "c64" });
  expect(output).toBe(" 1  2  4  9  66 \nFILES SCRATCHED 1 \n 0 \n");
});

describe("writing without end fills the disk", () => {
  const LINE = "X".repeat(250);

  test("in one file, or in many", async () => {
    const oneFile = () => {
      gw.open("A", "output", 1);
      for (;;) gw.file(1).println(LINE);
    };
    const manyFiles = () => {
      for (let count = 0; ; count++) {
        gw.open(`F${count}`, "output", 1);
        gw.close();
      }
    };
    expect([await outputOf(oneFile), await outputOf(manyFiles)]).toEqual(
      Array(2).fill("?Disk full"),
    );
  });

  test("and a C64's drive says so before the run is stopped", async () => {
    const host = c64.scriptedHost();
    const outcome = await c64.program(async () => {
      c64.open(15, 8, 15);
      c64.open(2, 8, 2, "A,S,W");
      while ((await c64.inputNumberFrom(15, 0)) !== 72) c64.file(2).print(LINE);
      c64.print("FULL");
      for (;;) c64.file(2).print(LINE);
    })(host);
    expect([host.output(), outcome]).toMatchObject(["FULL", { error: { message: "DISK FULL" } }]);
  });
});

test("a host with only the four plain members has folders too", async () => {
  const stored = new Map<string, Uint8Array>();
  const files: gw.Files = {
    read: (name) => stored.get(name),
    write: (name, contents) => void stored.set(name, contents),
    remove: (name) => stored.delete(name),
    list: () => [...stored.keys()],
  };
  const start = () => {
    gw.makeFolder("tmp");
    for (const path of ["a", "tmp\\b", "b:c"]) {
      gw.open(path, "output", 1);
      gw.close();
    }
    gw.kill("tmp\\*.*");
  };
  expect(await outputOf(start, { files })).toBe("");
  expect([...stored.keys()]).toEqual(["TMP\\", "A", "DISK-IN-B\\C"]);
});
