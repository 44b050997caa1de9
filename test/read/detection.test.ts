import { parseListing } from "../../packages/syntax/src/parse/parse-listing.ts";
import { expect, test } from "vitest";
import { run } from "../../packages/api/src/run.ts";
import { read } from "./support.ts";

test.each([
  ["altair", "PRINT 1"],
  ["altair", 'PRINT "CLS: LOCATE 1,1":REM HOME'],
  ["altair", "HOME=1:COLOR=2:SOUND=3"],
  ["gwbasic", "locate 1,1"],
  ["gwbasic", "IF A THEN 10 ELSE 20"],
  ["gwbasic", "CLS:SOUND 440,2"],
  ["c64", "POKE 53280,0"],
  ["c64", 'print "{clr}"'],
  ["applesoft", "HOME:GET A$"],
  ["mc10", "PRINT@32,1:SOUND1,1"],
  ["mc10", "SET(1,2,3)"],
  ["trs80", "SET(1,2)"],
  ["trs80", "PRINT@960,1"],
  ["trs80", 'DEF FNH(X)=X/2:PRINT@700,FNH(INSTR("AB","B"))'],
  ["c64", "P=64738:SYS P"],
  ["c64", 'LOAD "NEXT",8'],
  ["c64", "fOi=1to9:pO9,i:nE"],
  ["applesoft", 'PRINT CHR$(4);"CATALOG"'],
  ["applesoft", "FOR A=768 TO 770:READ B:POKE A,B:NEXT"],
  ["applesoft", "POKE 50,63"],
  ["gwbasic", "LEVEL1=1:LEVEL2=2"],
  ["gwbasic", "INPUT HEIGHT,HEAD"],
  ["c64", "POKE 53280,0:LIVES=3:LI=LI-1"],
  ["gwbasic", 'INPUT "Again";A$:IF A$="y" THEN 10'],
  ["gwbasic", 'PRINT "Größe, Café"'],
  ["gwbasic", "IF A#(1)>B# AND C#=D# THEN PRINT#1,A"],
  ["qbasic", "SLEEP 1"],
])("%s for %s", (dialect, text) => {
  expect(read(`10 ${text}`).dialect).toBe(dialect);
});

test("the reason names the evidence and its line", () => {
  expect(read("10 A=1\n20 VTAB 3").detection).toBe("it has VTAB (line 20)");
  expect(read("10 A=1").detection).toBe("nothing in it points elsewhere");
  expect(read("10 VTAB 3", "altair").detection).toBeUndefined();
});

test.each([
  ["gwbasic", 'OPEN "O",#1,"F"'],
  ["gwbasic", "TOTAL=1:PRINT TOTAL"],
  ["gwbasic", 'KILL "F"'],
  ["gwbasic", "WRITE A,B"],
  ["c64", "GET A"],
  ["c64", "A%=1:FOR I=1TO9:B%=I:NEXT"],
  ["applesoft", "PLOT 1,2"],
  ["mc10", 'CLS:PRINTLEFT$("AB",1)'],
])("%s, where %s parses, however long the rest", (dialect, text) => {
  expect(read(`1 ${text}`).dialect).toBe(dialect);
  expect(read(`1 ${text}\n${"10 A=A+1\n11 B=A\n12 C=B\n13 D=C\n14 E=D\n15 END"}`).dialect).toBe(
    dialect,
  );
});

test("the reason names a line that settled it by parsing", () => {
  expect(read("10 A=1\n20 DIM WORD$(9)").detection).toBe("line 20 parses in it, and not in altair");
});

test("rows that only QBasic reads make it QBasic", () => {
  expect(read('10 A$ = "X" + _\n  "Y"\n20 PRINT A$').dialect).toBe("qbasic");
  const labelled =
    '1 INPUT N\nFOR I = 1 TO N\n  PRINT I;\n2 NEXT\nFOR I = 1 TO N\n  PRINT "*";\n3 NEXT';
  expect(read(labelled)).toMatchObject({ dialect: "qbasic", lines: { length: 7 } });
});

test("a listing all in small letters is petcat's, and plays", async () => {
  const source = '10 input a$\n20 if a$="left" then print "a door"';
  expect((await run(source, { input: ["LEFT"] })).output).toBe("? LEFT\nA DOOR\n");
  expect(read('10 print "hello"').dialect).toBe("altair");
  expect(read('10 print "A"\n20 print "B"\n30 end').dialect).toBe("altair");
});

test("the Tandy machines and the PC are told apart by their text", () => {
  const printing = (text: string) =>
    read([1, 2, 3, 4, 5, 6].map((number) => `${number} CLS:PRINT "${text}"`).join("\n")).dialect;
  expect(printing("THE INTEREST ON A LOAN IS CALCULATED MONTHLY")).toBe("trs80");
  expect(printing("The interest on a loan is calculated monthly")).toBe("gwbasic");
  expect(printing("THE INTEREST ON A LOAN IS FOUND ONCE A MONTH")).toBe("mc10");
});

const PLAIN = `10 REM GUESS WHAT ELSE IS IN STORE
20 PRINT "HOME OR AWAY? DON'T TELL"
30 INPUT "HOW MANY";N
40 INPUT "YOUR NAME";N$
50 FOR I=1 TO N STEP 2
60 X=INT(RND(1)*6/N)+2*I
70 IF X>3 THEN PRINT N$;" GETS";X
80 IF X=2 THEN GOSUB 110
90 NEXT I
100 END
110 PRINT TAB(5);"TOO BAD":RETURN`;

test.each([
  ["altair", PLAIN],
  ["c64", `1 PRINT CHR$(147)\n2 POKE 646,1\n${PLAIN}`],
  ["applesoft", `1 HOME\n2 VTAB 3\n${PLAIN}`],
  ["gwbasic", `1 KEY OFF\n2 LOCATE 3,1\n${PLAIN}`],
])("one slip leaves a listing %s", (dialect, listing) => {
  const mistaken: Record<string, string> = {
    O: "0",
    "1": "l",
    ";": ",",
    $: "%",
    "/": "\\",
    '"': "'",
    "*": "[",
  };
  const pattern = dialect === "altair" ? /THEN|REM|(?<=^\d+ .*)./gm : /THEN|REM|["$;]/g;
  for (const { 0: right, index } of listing.matchAll(pattern)) {
    for (const wrong of new Set(["", mistaken[right] ?? ""])) {
      const slipped = listing.slice(0, index) + wrong + listing.slice(index + right.length);
      expect(read(slipped).dialect, slipped).toBe(dialect);
    }
  }
});

test("the choice is close if a rival fits as well and would behave differently", () => {
  expect(read("10 GET A$")).toMatchObject({
    isCloseChoice: true,
    detection:
      "it has GET (line 10); applesoft would fit as well, but may differ in waiting for a key",
  });
  expect(read("10 PRINT 1/3").detection).toBe(
    "nothing in it points elsewhere; gwbasic and c64 would fit as well, but may differ in rounding",
  );
  expect(read('10 PRINT "HELLO"').isCloseChoice).toBeUndefined();
  expect(read("10 HOME:PRINT RND(1)/3").isCloseChoice).toBeUndefined();
});

test("a patch can carry a listing to another machine", () => {
  expect(read("10 RANDOMIZE TIMER\n20 END", undefined, "10 R=RND(-TI)").dialect).toBe("c64");
});

test("the lines that detection parsed have the trees of a fresh parse", () => {
  const listing = read('10 locate 1,1:print "Hi"\n20 WHILE A:GOTO 10:WEND');
  const fresh = parseListing({ ...listing, lines: listing.lines.map((line) => ({ ...line })) });
  const parsed = parseListing(listing);
  expect(parsed.map(({ statements }) => statements.length)).toEqual([2, 3]);
  expect(parsed).toEqual(fresh);
  expect(parsed[0].line).toBe(listing.lines[0]);
});
