import { describe, expect, test } from "vitest";
import { bytes, linesOf, notesOf, read, type Content } from "./support.ts";

const CLEAN = '10 PRINT "A-B"\n20 GOTO 10\n';
const LINES = ['10 PRINT "A-B"', "20 GOTO 10"];

describe("the same two lines", () => {
  test.each<[string, Content, string[]]>([
    ["with CR LF", CLEAN.replaceAll("\n", "\r\n"), []],
    ["with CR", CLEAN.replaceAll("\n", "\r"), []],
    ["with LF CR", CLEAN.replaceAll("\n", "\n\r"), []],
    ["after a byte-order mark", `\ufeff${CLEAN}`, []],
    ["in UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le"), []],
    ["in big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(), []],
    [
      "in Windows-1252",
      bytes("10 PRINT \x93A\x96B\x94\n20 GOTO 10"),
      ["info typography 1:10", "info typography 1:12"],
    ],
    ["with a tape's padding", `\0\0${CLEAN.replaceAll("\n", "\r\n\0\0")}\x1a\0\0`, []],
    ["with an old record's tail", bytes(`${CLEAN}\x1a\xf30 END\r\n`), ["info text-after-end 3:1"]],
    ["with padded numbers", '  010\tPRINT "A-B"\n\n00020   GOTO\t10  ', []],
    ["in lower case", '10 print "A-B"\n20 Goto 10', ["info letter-case 1:4"]],
    [
      "with odd blanks",
      '10\u00a0PRINT "A-B"\n20 GOTO\u200b 10',
      ["info typography 1:3", "info typography 2:8"],
    ],
    ["with HTML entities", "10 PRINT &quot;A-B&quot;\n20 GOTO 10", ["info typography 1:10"]],
    ["under a row that hides a line", `Listing: 5 A=1\n${CLEAN}`, ["warning skipped-text 1:1"]],
    ["under a title", `My Game\n=======\n\n${CLEAN}`, ["info skipped-text 1:1"]],
    ["under a title with a number", `101 BASIC Games\n${CLEAN}`, ["warning skipped-text 1:1"]],
    ["above a note with a number", `${CLEAN}\n1979 Some Magazine`, ["warning skipped-text 4:1"]],
    [
      "in Markdown",
      `1. Type this:\n\n\`\`\`basic\n${CLEAN}\`\`\`\n20 minutes later`,
      ["info skipped-text 3:1"],
    ],
    [
      "in a terminal session",
      `]LIST\n${CLEAN}READY.\nRUN\n 10\n 20 APPLES\nOK`,
      ["info skipped-text 1:1"],
    ],
    ["typed at a prompt", '>10 PRINT "A-B"\n>20 GOTO 10', []],
    ["out of order", '20 GOTO 10\n10 PRINT "A-B"', ["info line-order 2:1"]],
    ["with one typed twice", `10 END\n${CLEAN}`, ["info repeated-line 2:1"]],
    ["with one deleted", `5 END\n${CLEAN}5`, ["info deleted-line 4:1"]],
  ])("%s", (_, content, notes) => {
    const listing = read(content, "altair");
    expect(linesOf(listing)).toEqual(LINES);
    expect(notesOf(listing)).toEqual(notes);
  });

  test("in the Apple's own code", () => {
    const listing = read(bytes(CLEAN.replaceAll("\n", "\r")).map((byte) => byte | 128));
    expect([listing.dialect, linesOf(listing)]).toEqual(["applesoft", LINES]);
  });
});

describe("a row with no number", () => {
  test.each([
    ["10 A=1\n   :B=2", "10 A=1:B=2", "info wrapped-line 2:4"],
    ["10 IF A THEN\nPRINT B", "10 IF A THEN PRINT B", "info wrapped-line 2:1"],
    ["10 A=1:PRI\nNT A", "10 A=1:PRINT A", "info wrapped-line 2:1"],
    ["10 DATA RED,\nLIGHT BLUE", "10 DATA RED,LIGHT BLUE", "info wrapped-line 2:1"],
    ['10 PRINT "GOOD\n  DAY"', '10 PRINT "GOOD DAY"', "warning unnumbered-row 2:3"],
    ['10 PRINT "BET\n500 ON ONE."', '10 PRINT "BET 500 ON ONE."', "warning unnumbered-row 2:1"],
    ["10 PRINT \"SAY\n'NO'\"", "10 PRINT \"SAY 'NO'\"", "warning unnumbered-row 2:1"],
    ["10 IF A THEN\n500", "10 IF A THEN 500", "warning unnumbered-row 2:1"],
    ["10 DATA 1,2,\n3,4", "10 DATA 1,2,3,4", "warning unnumbered-row 2:1"],
    [
      '10 PRINT "ABCDEFGHIJKLMNOPQRSTUV\nWXYZ"',
      '10 PRINT "ABCDEFGHIJKLMNOPQRSTUVWXYZ"',
      "info wrapped-line 2:1",
    ],
    [
      "10 IF AAAAAAAAAAAAAAAAA THEN 600\n0",
      "10 IF AAAAAAAAAAAAAAAAA THEN 6000",
      "info wrapped-line 2:1",
    ],
    ["10 A=1\nsee the next page", "10 A=1", "warning unnumbered-row 2:1"],
    ["10 A=1\nPRINT A", "10 A=1", "warning unnumbered-row 2:1"],
    ["10 A=1:\nREM SCORES", "10 A=1:", "info skipped-text 2:1"],
    ['10 PRINT "OPEN\nREM SAY "HI', '10 PRINT "OPEN', "info skipped-text 2:1"],
    ["10 A=1\n--------", "10 A=1", "info skipped-text 2:1"],
  ])("%j reads as %j", (text, line, note) => {
    const listing = read(`${text}\n20 END`, "altair");
    expect(linesOf(listing)).toEqual([line, "20 END"]);
    expect(notesOf(listing)).toEqual([note]);
  });

  test("is not made of a mistyped line", () => {
    expect(linesOf(read('5 PRNT A\n10 GOTO\n20 PRNT "A"\n30 END'))).toHaveLength(4);
  });
});

describe("machine text", () => {
  test.each([
    ["altair", 'print "a";b:data c,"d:e":f=1:rem g', 'PRINT "a";B:DATA c,"d:e":F=1:REM g'],
    ["altair", "if scoremax then 5", "IF SCOREMAX THEN 5"],
    ["altair", "DATA A  ", "DATA A  "],
    ["altair", "IF A≤B×2 THEN A=B↑2", "IF A<=B*2 THEN A=B^2"],
    ["altair", 'PRINT "SAY “HI”";“IT’S”;"X”', 'PRINT "SAY \'HI\'";"IT\'S";"X"'],
    ["altair", 'PRINT "CAFÉ ☃"', 'PRINT "CAFE ?"'],
    ["applesoft", "r e m quiet", "R E M quiet"],
    ["gwbasic", "remark=1 'quiet", "REMARK=1 'quiet"],
    ["gwbasic", 'PRINT "╔é≤ƒ"', 'PRINT "\xc9\x82\xf3\x9f"'],
    ["gwbasic", 'PRINT "ÉÍÍÍ»"', 'PRINT "\xc9\xcd\xcd\xcd\xbb"'],
    ["gwbasic", 'PRINT "e\u0301"', 'PRINT "\x82"'],
    ["trs80", 'PRINT "^";2^3↑4', 'PRINT "^";2[3[4'],
    ["trs80", 'PRINT "🬀▌█"', 'PRINT "\x81\x95\xbf"'],
    ["mc10", 'PRINT "▗{$df}{clr}"', 'PRINT "\x81\xdf{clr}"'],
    ["c64", 'print "{clr}Hi{down*2}{2 left}{$b0}";π', 'PRINT "\x93\xc8I\x11\x11\x9d\x9d\xb0";\xff'],
    ["c64", 'PRINT "{CBM-A}{SHIFT-A}{RVS ON}£♥Hi"', 'PRINT "\xb0\xc1\x12\\\xd3HI"'],
    ["c64", "fOi=1to2:pO1,i:nE", "FORI=1TO2:POKE1,I:NEXT"],
  ] as const)("%s: %j", (dialect, text, expected) => {
    expect(read(`10 ${text}`, dialect).lines[0].text).toBe(expected);
  });

  test.each([
    ["mc10", "print 1", "warning letter-case 1:4"],
    ["c64", 'print "HELLO"', "warning letter-case 1:11"],
    ["c64", 'PRINT "{NOPE}"', "warning escape 1:11"],
    ["altair", 'PRINT "☃"', "warning foreign-character 1:11"],
  ] as const)("%s warns of %j", (dialect, text, note) => {
    expect(notesOf(read(`10 ${text}`, dialect))).toEqual([note]);
  });

  test("keeps graphics bytes, even those that are valid UTF-8", () => {
    expect(read(bytes('10 ?"\xdf\x80"'), "mc10").lines[0].text).toBe('?"\xdf\x80"');
  });

  test("does not take UTF-8's dashes for the quotes of Windows-1252", () => {
    expect(read("10 A=B–C—D", "altair").lines[0].text).toBe("A=B-C-D");
  });

  test("does not take a replacement character in UTF-8 for graphics", () => {
    expect(notesOf(read('10 ?"\ufffd"', "mc10"))).toEqual(["warning foreign-character 1:6"]);
  });

  test("warns of text that was encoded twice, and does not take it for graphics", () => {
    const listing = read("10 REM ITâ€™S", "mc10");
    expect(notesOf(listing)).toEqual(["warning wrong-encoding 1:10"]);
    expect(listing.diagnostics[0].message).toContain("Copy it again");
  });

  test("undoes graphics that were read as Windows-1252, and says what is lost", () => {
    const listing = read('10 ?"ßßŸ“\u07c0€"', "mc10");
    expect(listing.lines[0].text).toBe('?"\xdf\xdf\x9f\x93\xdf\x80\x80"');
    expect(notesOf(listing)).toEqual(["warning wrong-encoding 1:6"]);
    expect(listing.diagnostics[0].message).toContain("cannot come back");
  });

  test("a repair is told once, with a count", () => {
    const [only, ...rest] = read("10 A=−1\n20 B=−2−3").diagnostics;
    expect(only.message).toContain("2 more places");
    expect(rest).toEqual([]);
  });
});

describe("places", () => {
  test("follow a character through escapes and wrapped rows", () => {
    const [line] = read(' 10 print "{clr}🭽";a\n    :b=1', "c64").lines;
    const at = (text: string) => line.locate(line.text.indexOf(text), line.text.indexOf(text) + 1);
    expect(at("\x93")).toMatchObject({ row: 1, column: 12, length: 5 });
    expect(at("A")).toMatchObject({ row: 1, column: 20, length: 1 });
    expect(at("B")).toMatchObject({ row: 2, column: 6, length: 1, text: "    :b=1" });
    expect(line.locate(line.text.length, line.text.length)).toMatchObject({ row: 2, column: 9 });
  });

  test("show no control codes", () => {
    expect(read('10 PRINT "\x1b[2J"').lines[0].locate(0, 1).text).toBe('10 PRINT "␛[2J"');
  });
});

describe("patches", () => {
  test("replace, add and delete lines in turn, and keep their own places", () => {
    const listing = read("10 A=1\n20 B=2\n30 C=3", "altair", "20\n10 A=4", "Errata\n25 d=5\n99");
    expect(linesOf(listing)).toEqual(["10 A=4", "25 D=5", "30 C=3"]);
    const files = listing.lines
      .map((line) => line.locate(0, 1))
      .map(({ file, row }) => [file, row]);
    expect(files).toEqual([
      ["fix1.bas", 2],
      ["fix2.bas", 2],
      ["game.bas", 3],
    ]);
    expect(listing.diagnostics.at(-1)).toMatchObject({
      severity: "warning",
      line: 99,
      place: { file: "fix2.bas" },
    });
  });

  test("may only delete", () => {
    expect(linesOf(read("10 A=1\n20 B=2\n30 C=3", "altair", "10\n30\n"))).toEqual(["20 B=2"]);
  });
});
